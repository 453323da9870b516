#pragma once

#include "core/io/cohort/cohort_request.h"
#include "core/io/tables/grid.h"

namespace decant::io {

/// What a number as people write it may mean: 12.5, 12,5, 1,234,567, 1.234,5, 1 234 or 1e6.
struct WrittenNumber {
    std::optional<double> withPoint; ///< Its value if the decimal mark is a point.
    std::optional<double> withComma;

    [[nodiscard]] bool isNumber() const { return withPoint || withComma; }

    /// Whether it is like 1,234, which has two meanings.
    [[nodiscard]] bool ambiguous() const { return withPoint && withComma && *withPoint != *withComma; }

    /// Its only meaning, or the one under `mark`. Nothing if it is no number, or ambiguous and `mark` is unknown.
    [[nodiscard]] std::optional<double> value(DecimalMark mark) const;
};

[[nodiscard]] WrittenNumber parseNumber(std::string_view text, bool storedAsNumber = false);

/// The value of up to 15 digits with nothing else, but for a final ".0".
[[nodiscard]] std::optional<qint64> parseDigits(std::string_view text);

/// A number as a count of reads, unless it is negative, fractional or beyond the limit.
[[nodiscard]] std::optional<qint64> wholeReads(double value);

/// The number in "562", "562.0" or "1,891,763", where a fraction would make no sense.
[[nodiscard]] std::optional<qint64> wholeNumberIn(const QString& text);

/// The same as text, which is empty where there is none.
[[nodiscard]] QString taxidIn(const QString& text);

/// Whether a cell is empty, "NA", a dash or the like.
[[nodiscard]] bool meansNoValue(std::string_view cell);

/// Learns a table's decimal mark from those of its numbers that have only one meaning.
class DecimalEvidence {
public:
    void add(const WrittenNumber& number);

    /// Unknown where there is no evidence, or evidence for both.
    [[nodiscard]] DecimalMark mark() const;
    [[nodiscard]] bool conflicting() const { return m_point && m_comma; }

private:
    bool m_point = false;
    bool m_comma = false;
};

/// For an ambiguous count, which has no decimals: the mark under which it is whole, unless the grid's delimiter
/// suggests the other.
[[nodiscard]] DecimalMark markIfGrouping(const Grid& grid, std::string_view count);

/// Asks what an ambiguous number means.
[[nodiscard]] OpenQuestion decimalMarkQuestion(const Grid& grid, int row, int column);

} // namespace decant::io
