#pragma once

#include "core/io/vocabulary.h"

#include <QDateTime>
#include <QString>

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace decant::io {

/// Missing, a count, a measure, free text, a term or a moment.
using Cell = std::variant<std::monostate, qint64, double, QString, Term, QDateTime>;

template <typename T>
[[nodiscard]] Cell cellOf(const std::optional<T>& value) {
    return value ? Cell(*value) : Cell();
}

[[nodiscard]] inline bool isNumber(const Cell& cell) {
    return std::holds_alternative<qint64>(cell) || std::holds_alternative<double>(cell);
}

/// How people see a column. Files for programs ignore it.
enum class Look {
    Plain,
    Species, ///< Italic.
    Percent, ///< A share of 1, shown as a percentage.
    Prose,   ///< Sentences, which take the spare width.
};

/// The cells of a column in which many rows say the same. A writer then words each once, for any number of rows.
struct RepeatingCells {
    /// Rows of one kind have the same cell. Kinds are small numbers from 0, and -1 is a row of its own kind.
    std::function<int(int row)> kindOf;
    std::function<Cell(int row)> cell;

    Cell operator()(int row) const { return cell(row); }
};

struct Column {
    QString key;   ///< The header in files for programs.
    QString title; ///< The header for people.
    std::function<Cell(int row)> cell;
    Look look = Look::Plain;
    QString help; ///< What a short title stands for.
};

/// Columns defined once, for the window, TSV, JSON, xlsx and PDF alike. Cells are computed on demand, so a table that
/// outlives its caller captures its result by shared_ptr.
struct Table {
    int rows = 0;
    std::vector<Column> columns;

    /// Throws std::out_of_range for an unknown key.
    [[nodiscard]] Column& column(const QString& key);

    /// The columns of these keys, in this order. Throws std::out_of_range for an unknown key.
    [[nodiscard]] Table withColumns(const QStringList& keys) const;

    /// These rows, in this order.
    [[nodiscard]] Table withRows(std::vector<int> chosen) const;
};

struct NamedTable {
    QString key;   ///< Its member in a JSON file: a plain word.
    QString title; ///< Its sheet in a workbook.
    Table table;
};

/// Whether a cell names a species.
[[nodiscard]] bool isItalic(const Cell& cell, Look look);

/// A cell as a person reads it: in their locale, to about three significant digits.
[[nodiscard]] QString displayText(const Cell& cell, Look look = Look::Plain);

/// A date in the user's locale. Its month is named, so that a record reads the same in another country.
[[nodiscard]] QString dateText(QDate date);

/// A cell as a program reads it: no locale, ten significant digits, a term's key, and ISO 8601 with the
/// offset from UTC. Missing and NaN are empty.
[[nodiscard]] QString exactText(const Cell& cell);

/// The same for a cell that is a number, without the cost of a QString.
void appendExactNumber(std::string& text, const Cell& number);

} // namespace decant::io
