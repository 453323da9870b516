#pragma once

#include "core/io/tables/grid.h"

namespace decant::io {

/// A header is looked for in this many rows at the top of a table.
constexpr int headerSearchRows = 60;

/// A header in lower case with only its letters, digits and percent signs: "Sample ID" gives "sampleid".
[[nodiscard]] QString headerKey(const QString& header);

/// A name without regard to case, outer spaces or how accents are encoded.
[[nodiscard]] QString foldedName(const QString& name);

/// Where `name` is among `names`: as it is, else folded, else by its header key. -1 if it is empty or absent.
[[nodiscard]] qsizetype indexOfName(const QStringList& names, const QString& name);

/// Whether a row or column with this label only sums up the others, as "Total" does.
[[nodiscard]] bool isSummaryLabel(const QString& label);

/// One row of a grid, taken as its header.
struct Header {
    int row = 0;
    QStringList keys;

    Header(const Grid& grid, int row);

    /// The column of the first of `wanted` keys that the header has, or -1.
    [[nodiscard]] int find(const QStringList& wanted) const;
    [[nodiscard]] bool has(const QStringList& wanted) const { return find(wanted) >= 0; }
};

/// The rows at the top of a grid, any of which may be its header.
[[nodiscard]] std::vector<Header> headerCandidates(const Grid& grid);

/// The first row that has as many cells as the table is wide, where its corner may be empty.
[[nodiscard]] int firstFullRow(const Grid& grid);

/// The rows below a header, without comments and repeats of the header.
[[nodiscard]] std::vector<int> rowsBelow(const Grid& grid, int header);

/// Throws InputError if a table that a person keeps is far larger than any such table.
void checkSmall(const Grid& grid);

} // namespace decant::io
