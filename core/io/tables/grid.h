#pragma once

#include "core/io/input_error.h"

#include <QStringList>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace decant::io {

/// What a worksheet's cell holds in place of the value of a formula that was never calculated.
constexpr std::string_view uncalculatedFormula = "=?";

[[nodiscard]] inline std::string_view trimmed(std::string_view text) {
    const auto blank = [](char c) { return static_cast<unsigned char>(c) <= ' '; };
    while (!text.empty() && blank(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && blank(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

/// The cells of a text table or a worksheet, as UTF-8. Rows with nothing in them are not kept.
class Grid {
public:
    struct Origin {
        QString path;
        QString sheet;      ///< Empty for a text file.
        char delimiter = 0; ///< 0 for a worksheet.
        bool transposed = false;
    };

    explicit Grid(Origin origin) : m_origin(std::move(origin)) {}

    /// Appends a cell to the open row. A worksheet's `storedAsNumber` cells have a decimal point for certain.
    /// Throws InputError past the limits, as does endRow.
    void addCell(std::string_view text, bool storedAsNumber = false);
    void endRow(int line);

    /// Adds a whole row, whose cells lie between the origin's delimiters.
    void addRow(std::string_view text, int line);
    void dropRowsFrom(int row);

    [[nodiscard]] const Origin& origin() const { return m_origin; }
    [[nodiscard]] int rows() const { return static_cast<int>(m_rows.size()); }
    [[nodiscard]] qint64 cellCount() const { return static_cast<qint64>(m_cells.size()); }
    [[nodiscard]] qint64 textBytes() const { return static_cast<qint64>(m_text.size()); }
    [[nodiscard]] int width(int row) const { return static_cast<int>(m_rows[row].end - firstCell(row)); }
    [[nodiscard]] int filledCells(int row) const;

    /// A cell with its outer spaces. Empty for a column that the row lacks, such as -1.
    [[nodiscard]] std::string_view untrimmed(int row, int column) const {
        if (column < 0 || column >= width(row)) {
            return {};
        }
        const std::size_t index = firstCell(row) + column;
        return {m_text.data() + firstByte(index), m_cells[index].end - firstByte(index)};
    }

    [[nodiscard]] std::string_view cell(int row, int column) const { return trimmed(untrimmed(row, column)); }
    [[nodiscard]] QString text(int row, int column) const;

    /// The text of a cell that a result rests on. Throws InputError, naming the cell, for a formula with no value, and
    /// OpenQuestion for bytes that are not in the file's encoding.
    [[nodiscard]] QString usedText(int row, int column) const;
    [[nodiscard]] QStringList texts(int row) const;
    [[nodiscard]] bool storedAsNumber(int row, int column) const;

    /// Whether the row is one cell that starts with "#", a rule or a code fence; or a QIIME 2 directive.
    [[nodiscard]] bool isComment(int row) const;

    /// Where a person finds the row, for Problem::place.
    [[nodiscard]] QString place(int row) const;
    [[nodiscard]] Problem problem(int row, const QString& what, const QString& remedy = {}) const;

    /// Throws InputError if a comma inside a number or a name seems to have split a cell of a row below `header`.
    void checkRowsFit(int header) const;

    /// The rows from `firstRow` on, as columns. Its rows are these `columns`, in their order, or else all.
    [[nodiscard]] Grid transposed(int firstRow, std::vector<int> columns = {}) const;

private:
    struct StoredCell {
        std::uint32_t end : 31;
        std::uint32_t number : 1;
    };
    struct StoredRow {
        std::uint32_t end;
        int line;
    };

    [[nodiscard]] std::uint32_t firstCell(int row) const { return row == 0 ? 0 : m_rows[row - 1].end; }
    [[nodiscard]] std::uint32_t firstByte(std::size_t cell) const { return cell == 0 ? 0 : m_cells[cell - 1].end; }

    Origin m_origin;
    std::string m_text;
    std::vector<StoredCell> m_cells;
    std::vector<StoredRow> m_rows;
};

[[nodiscard]] inline QString toText(std::string_view text) {
    return text.empty() ? QString() : QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

} // namespace decant::io
