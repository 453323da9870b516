#include "core/io/output/table.h"
#include "core/io/moment.h"

#include <QLocale>
#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <memory>
#include <stdexcept>

namespace decant::io {
namespace {

QString displayNumber(double value, Look look) {
    const QLocale locale;
    if (look == Look::Percent) {
        const bool whole = std::abs(100 * value - std::round(100 * value)) < 1e-6;
        return locale.toString(100 * value, 'f', whole ? 0 : std::abs(value) < 0.001 ? 3 : 1) + locale.percent();
    }
    const double size = std::abs(value);
    if (size != 0 && size < 0.001) {
        return locale.toString(value, 'e', 1);
    }
    return locale.toString(value, 'f', size >= 100 || size == 0 ? 0 : size >= 10 ? 1 : size >= 0.1 ? 2 : 3);
}

auto& columnAmong(auto& columns, const QString& key) {
    const auto column = std::find_if(columns.begin(), columns.end(), [&](const Column& c) { return c.key == key; });
    if (column == columns.end()) {
        throw std::out_of_range("no column " + key.toStdString());
    }
    return *column;
}

} // namespace

Column& Table::column(const QString& key) {
    return columnAmong(columns, key);
}

Table Table::withColumns(const QStringList& keys) const {
    Table table{rows, {}};
    for (const QString& key : keys) {
        table.columns.push_back(columnAmong(columns, key));
    }
    return table;
}

Table Table::withRows(std::vector<int> chosen) const {
    Table table{static_cast<int>(chosen.size()), columns};
    const auto order = std::make_shared<const std::vector<int>>(std::move(chosen));
    for (Column& column : table.columns) {
        column.cell = [order, cell = column.cell](int row) { return cell((*order)[row]); };
    }
    return table;
}

bool isItalic(const Cell& cell, Look look) {
    const auto* term = std::get_if<Term>(&cell);
    return term != nullptr ? term->namesSpecies : look == Look::Species;
}

QString displayText(const Cell& cell, Look look) {
    if (const auto* count = std::get_if<qint64>(&cell)) {
        return QLocale().toString(*count);
    }
    if (const auto* number = std::get_if<double>(&cell); number != nullptr && !std::isnan(*number)) {
        return displayNumber(*number, look);
    }
    if (const auto* term = std::get_if<Term>(&cell)) {
        return term->label;
    }
    if (const auto* moment = std::get_if<QDateTime>(&cell)) {
        const QDateTime fixed = withOffset(*moment);
        return dateText(fixed.date()) + ' ' + QLocale().toString(fixed.time(), QLocale::ShortFormat) + ' ' +
               fixed.timeZoneAbbreviation();
    }
    return exactText(cell);
}

QString dateText(QDate date) {
    static const QRegularExpression weekday(R"(^dddd[, ]*|[, ]*dddd$)");
    QString format = QLocale().dateFormat(QLocale::LongFormat);
    return QLocale().toString(date, format.remove(weekday).replace("MMMM", "MMM"));
}

void appendExactNumber(std::string& text, const Cell& number) {
    std::array<char, 32> digits{};
    char* const limit = digits.data() + digits.size();
    if (const auto* count = std::get_if<qint64>(&number)) {
        text.append(digits.data(), std::to_chars(digits.data(), limit, *count).ptr);
    } else if (const double value = std::get<double>(number); !std::isnan(value)) {
        char* const end =
            std::to_chars(digits.data(), limit, value == 0 ? 0 : value, std::chars_format::general, 10).ptr;
        text.append(digits.data(), end);
        if (std::all_of(digits.data() + 1, end, [](char c) { return c >= '0' && c <= '9'; })) {
            text += ".0";
        }
    }
}

QString exactText(const Cell& cell) {
    if (isNumber(cell)) {
        std::string text;
        appendExactNumber(text, cell);
        return QString::fromStdString(text);
    }
    if (const auto* term = std::get_if<Term>(&cell)) {
        return term->key;
    }
    if (const auto* moment = std::get_if<QDateTime>(&cell)) {
        return withOffset(*moment).toString(Qt::ISODate);
    }
    const auto* text = std::get_if<QString>(&cell);
    return text != nullptr ? *text : QString();
}

} // namespace decant::io
