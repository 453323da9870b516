#pragma once

#include "core/io/tables/numbers.h"

#include <QJsonValue>

namespace decant::io {

/// Reads the cells of one grid as counts of reads.
class ReadCells {
public:
    /// `fallback` decides a number such as 1.234 where the grid's other numbers do not.
    ReadCells(const Grid& grid, DecimalMark fallback) : m_grid(grid), m_fallback(fallback) {}

    /// Throws InputError unless the cell is a whole number from 0.
    [[nodiscard]] qint64 at(int row, int column);

    /// The same, but a cell that is empty, "NA" or a dash has no reads.
    [[nodiscard]] qint64 orZero(int row, int column);

    /// The same for an estimate, which may have a fraction.
    [[nodiscard]] qint64 rounded(int row, int column);

    /// Any number. Nothing if the cell holds none.
    [[nodiscard]] std::optional<double> number(int row, int column);

private:
    [[nodiscard]] DecimalMark markFor(std::string_view cell);

    const Grid& m_grid;
    DecimalMark m_fallback;
    std::optional<DecimalMark> m_evidence;
};

/// Throws InputError unless the value is a whole number from 0.
[[nodiscard]] qint64 readsOfJson(const QJsonValue& value, const QString& path, const QString& sample);

/// Whether a header's key speaks of percentages, RPM or the like.
[[nodiscard]] bool isShareKey(const QString& key);

/// The refusal of a table that has no counts at all.
[[nodiscard]] InputError onlyShares(const QString& path);

/// The refusal of a table in which no column can be told to hold counts.
[[nodiscard]] InputError noColumnOfReads(const QString& path);

} // namespace decant::io
