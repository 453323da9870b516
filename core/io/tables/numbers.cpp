#include "core/io/tables/numbers.h"

#include "core/io/files/input_limits.h"
#include "core/io/quoting.h"
#include "core/io/tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>

namespace decant::io {
namespace {

std::optional<double> finiteNumber(const QByteArray& text) {
    bool valid = false;
    const double value = text.toDouble(&valid);
    return valid && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

/// Whether digits are split in threes, as in 1,234,567.
bool groupedInThrees(const QList<QByteArray>& groups) {
    const QByteArray& first = groups.front();
    return !first.isEmpty() && first.size() <= 3 && first.front() != '0' &&
           std::all_of(groups.begin() + 1, groups.end(), [](const QByteArray& group) { return group.size() == 3; });
}

std::optional<double> numberWithMarks(const QByteArray& text, char decimal, char grouping) {
    const qsizetype start = text.startsWith('-') || text.startsWith('+') ? 1 : 0;
    const qsizetype end = text.contains(decimal) ? text.indexOf(decimal) : text.size();
    const QList<QByteArray> groups = text.mid(start, end - start).replace(' ', grouping).split(grouping);
    const QByteArray fraction = text.mid(end);
    const bool grouped = groups.size() > 1;
    if ((grouped && (!groupedInThrees(groups) || text.contains('e'))) || fraction.contains(grouping)) {
        return std::nullopt;
    }
    return finiteNumber(QByteArray(text.left(start) + groups.join() + fraction).replace(decimal, '.'));
}

} // namespace

std::optional<double> WrittenNumber::value(DecimalMark mark) const {
    if (!ambiguous()) {
        return withPoint ? withPoint : withComma;
    }
    if (mark == DecimalMark::Unknown) {
        return std::nullopt;
    }
    return mark == DecimalMark::Point ? withPoint : withComma;
}

WrittenNumber parseNumber(std::string_view text, bool storedAsNumber) {
    constexpr std::size_t longestNumber = 64;
    if (text.empty() || text.size() > longestNumber) {
        return {};
    }
    // Normalising turns the no-break spaces that group digits, and full-width digits, into plain ones.
    QString plain = toText(text).normalized(QString::NormalizationForm_KC).trimmed();
    const QByteArray bytes = plain.replace(QChar(0x2019), ' ').replace('\'', ' ').toLatin1().toLower();
    if (storedAsNumber) {
        return {finiteNumber(bytes), finiteNumber(bytes)};
    }
    return {numberWithMarks(bytes, '.', ','), numberWithMarks(bytes, ',', '.')};
}

std::optional<qint64> parseDigits(std::string_view text) {
    if (text.ends_with(".0")) {
        text.remove_suffix(2);
    }
    if (text.empty() || text.size() > 15) {
        return std::nullopt;
    }
    qint64 value = 0;
    for (const char digit : text) {
        if (digit < '0' || digit > '9') {
            return std::nullopt;
        }
        value = value * 10 + (digit - '0');
    }
    return value;
}

std::optional<qint64> wholeReads(double value) {
    const bool whole = value >= 0 && value <= limits::reads && std::abs(value - std::round(value)) <= 1e-12 * value;
    return whole ? std::optional<qint64>(std::llround(value)) : std::nullopt;
}

std::optional<qint64> wholeNumberIn(const QString& text) {
    static const QRegularExpression grouped(R"(^\d{1,3}([,. \x{a0}\x{202f}]\d{3}){1,4}$)");
    static const QRegularExpression notDigit(R"(\D)");
    if (text.isEmpty() || !text.front().isDigit()) {
        return std::nullopt;
    }
    if (const std::optional<qint64> digits = parseDigits(text.toStdString())) {
        return digits;
    }
    if (grouped.match(text).hasMatch()) {
        return QString(text).remove(notDigit).toLongLong();
    }
    return wholeReads(parseNumber(text.toStdString()).value({}).value_or(-1));
}

QString taxidIn(const QString& text) {
    const std::optional<qint64> number = wholeNumberIn(text);
    return number ? QString::number(*number) : QString();
}

bool meansNoValue(std::string_view cell) {
    constexpr std::array<std::string_view, 9> marks{"NA", "N/A", "n/a", "NaN", "nan", "-", "–", "—", "ND"};
    return cell.empty() ||
           ((cell.front() < '0' || cell.front() > '9') && std::count(marks.begin(), marks.end(), cell) > 0);
}

void DecimalEvidence::add(const WrittenNumber& number) {
    m_point = m_point || (number.withPoint && !number.withComma);
    m_comma = m_comma || (number.withComma && !number.withPoint);
}

DecimalMark DecimalEvidence::mark() const {
    if (m_point == m_comma) {
        return DecimalMark::Unknown;
    }
    return m_point ? DecimalMark::Point : DecimalMark::Comma;
}

DecimalMark markIfGrouping(const Grid& grid, std::string_view count) {
    const bool semicolons = grid.origin().delimiter == ';';
    if (count.find(semicolons ? '.' : ',') == std::string_view::npos) {
        return DecimalMark::Unknown;
    }
    return semicolons ? DecimalMark::Comma : DecimalMark::Point;
}

OpenQuestion decimalMarkQuestion(const Grid& grid, int row, int column) {
    return {
        grid.problem(row,
                     Tr::tr("The mark in \"%1\" may separate thousands or decimals, and the file does not show which.")
                         .arg(excerpt(grid.text(row, column))),
                     Tr::tr("Say whether the decimal mark is a point or a comma.")),
        {Question::Topic::DecimalMark, {"point", "comma"}}};
}

} // namespace decant::io
