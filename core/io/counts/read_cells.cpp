#include "core/io/counts/read_cells.h"

#include "core/io/files/input_limits.h"
#include "core/io/quoting.h"
#include "core/io/tr.h"

#include <QRegularExpression>
#include <QVariant>

#include <cmath>

namespace decant::io {
namespace {

DecimalMark markShownBy(const Grid& grid) {
    DecimalEvidence evidence;
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.width(row); ++column) {
            const std::string_view cell = grid.cell(row, column);
            if (cell.find_first_of("0123456789") == 0 && !parseDigits(cell)) {
                evidence.add(parseNumber(cell, grid.storedAsNumber(row, column)));
            }
        }
    }
    return evidence.mark();
}

InputError notReads(const QString& path, const QString& place, const QString& value, bool isFraction) {
    if (isFraction) {
        return InputError(
            {path, place,
             Tr::tr("\"%1\" is not a whole number of reads, so the table seems to hold percentages or RPM.")
                 .arg(excerpt(value)),
             onlyShares(path).problem().remedy});
    }
    return InputError({path, place,
                       value.isEmpty() ? Tr::tr("A count of reads is missing.")
                                       : Tr::tr("\"%1\" is not a count of reads.").arg(excerpt(value)),
                       Tr::tr("Correct it, or export the file again.")});
}

} // namespace

DecimalMark ReadCells::markFor(std::string_view cell) {
    if (!m_evidence) {
        m_evidence = markShownBy(m_grid);
    }
    if (m_evidence != DecimalMark::Unknown) {
        return *m_evidence;
    }
    return m_fallback == DecimalMark::Unknown ? markIfGrouping(m_grid, cell) : m_fallback;
}

std::optional<double> ReadCells::number(int row, int column) {
    const std::string_view cell = m_grid.cell(row, column);
    const WrittenNumber written = parseNumber(cell, m_grid.storedAsNumber(row, column));
    const std::optional<double> value = written.value(written.ambiguous() ? markFor(cell) : DecimalMark::Unknown);
    if (written.ambiguous() && !value) {
        throw decimalMarkQuestion(m_grid, row, column);
    }
    return value;
}

qint64 ReadCells::at(int row, int column) {
    const std::string_view cell = m_grid.cell(row, column);
    if (const std::optional<qint64> digits = parseDigits(cell); digits && *digits <= limits::reads) {
        return *digits;
    }
    const std::optional<double> value = number(row, column);
    if (const std::optional<qint64> reads = wholeReads(value.value_or(-1))) {
        return *reads;
    }
    const bool fraction = cell.ends_with('%') || (value > 0 && value < limits::reads);
    throw notReads(m_grid.origin().path, m_grid.place(row), m_grid.usedText(row, column), fraction);
}

qint64 ReadCells::orZero(int row, int column) {
    return meansNoValue(m_grid.cell(row, column)) ? 0 : at(row, column);
}

qint64 ReadCells::rounded(int row, int column) {
    // A program wrote it, so a point is a decimal mark.
    const std::optional<double> value = parseNumber(m_grid.cell(row, column)).value(DecimalMark::Point);
    const std::optional<qint64> reads = wholeReads(std::round(value.value_or(-1)));
    return reads ? *reads : orZero(row, column);
}

qint64 readsOfJson(const QJsonValue& value, const QString& path, const QString& sample) {
    const double number = value.toDouble(-1);
    if (const std::optional<qint64> reads = wholeReads(number)) {
        return *reads;
    }
    throw notReads(path, Tr::tr("sample %1").arg(excerpt(sample)), value.toVariant().toString(),
                   number > 0 && number < limits::reads);
}

bool isShareKey(const QString& key) {
    static const QRegularExpression share("%|percent|permillion|abundance|^fraction|^rpm|(rpm|rpkm|cpm|frac|pct)$");
    return key.contains(share);
}

InputError onlyShares(const QString& path) {
    return InputError({path,
                       {},
                       Tr::tr("The table holds only percentages or RPM, not reads."),
                       Tr::tr("Bring the read counts instead, or the classifier's own reports.")});
}

InputError noColumnOfReads(const QString& path) {
    return InputError({path,
                       {},
                       Tr::tr("No column of the table is recognised as read counts."),
                       Tr::tr("Give the header \"reads\" to the column that holds them.")});
}

} // namespace decant::io
