#include "core/io/tables/grid.h"

#include "core/io/cohort/cohort_request.h"
#include "core/io/files/encoding.h"
#include "core/io/files/input_limits.h"
#include "core/io/quoting.h"
#include "core/io/tr.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace decant::io {

namespace {

bool isAscii(std::string_view text) {
    return std::accumulate(text.begin(), text.end(), 0, [](int bits, char c) { return bits | (c & 0x80); }) == 0;
}

} // namespace

void Grid::addCell(std::string_view text, bool storedAsNumber) {
    const auto size = static_cast<qint64>(text.size());
    if (size > limits::cellBytes) {
        throw pastLimit(m_origin.path, Tr::tr("A cell is longer than the limit of %1 bytes."), limits::cellBytes);
    }
    if (textBytes() + size > limits::contentBytes) {
        throw pastLimit(m_origin.path, Tr::tr("The table is larger than the limit of %1 bytes."), limits::contentBytes);
    }
    if (cellCount() >= limits::cells) {
        throw pastLimit(m_origin.path, Tr::tr("The table has more than the limit of %1 cells."), limits::cells);
    }
    m_text.append(text);
    m_cells.push_back({static_cast<std::uint32_t>(m_text.size()), storedAsNumber ? 1U : 0U});
}

void Grid::endRow(int line) {
    if (line > limits::rows) {
        throw pastLimit(m_origin.path, Tr::tr("The table has more than the limit of %1 rows."), limits::rows);
    }
    const std::uint32_t first = firstCell(rows());
    if (trimmed(std::string_view(m_text).substr(firstByte(first))).empty()) {
        m_text.resize(firstByte(first));
        m_cells.resize(first);
    } else {
        m_rows.push_back({static_cast<std::uint32_t>(m_cells.size()), line});
    }
}

void Grid::addRow(std::string_view text, int line) {
    const char delimiter = m_origin.delimiter;
    if (std::ssize(text) >=
        std::min({limits::cellBytes, limits::cells - cellCount(), limits::contentBytes - textBytes()})) {
        for (std::size_t end = text.find(delimiter); end != std::string_view::npos; end = text.find(delimiter)) {
            addCell(text.substr(0, end));
            text.remove_prefix(end + 1);
        }
        addCell(text);
    } else {
        // No limit is near, so the line is copied at once, and its cells are then moved over the delimiters.
        auto end = static_cast<std::uint32_t>(m_text.size());
        char* const stored = m_text.append(text).data();
        for (const char c : text) {
            if (c == delimiter) {
                m_cells.push_back({end, 0});
            } else {
                stored[end++] = c;
            }
        }
        m_cells.push_back({end, 0});
        m_text.resize(end);
    }
    endRow(line);
}

void Grid::dropRowsFrom(int row) {
    m_text.resize(firstByte(firstCell(row)));
    m_cells.resize(firstCell(row));
    m_rows.resize(row);
}

int Grid::filledCells(int row) const {
    int filled = 0;
    for (int column = 0; column < width(row); ++column) {
        filled += cell(row, column).empty() ? 0 : 1;
    }
    return filled;
}

QString Grid::text(int row, int column) const {
    const std::string_view bytes = cell(row, column);
    if (isAscii(bytes)) {
        return bytes.empty() ? QString() : QString::fromLatin1(bytes.data(), std::ssize(bytes));
    }
    // Text that was copied from a web page has no-break spaces.
    return toText(bytes).replace(QChar::Nbsp, u' ').trimmed();
}

QString Grid::usedText(int row, int column) const {
    QString used = text(row, column);
    const bool worksheet = m_origin.delimiter == 0;
    if (worksheet ? cell(row, column) != uncalculatedFormula : !used.contains(QChar::ReplacementCharacter)) {
        return used;
    }
    QString letters;
    for (int rest = column + 1; rest > 0; rest = (rest - 1) / 26) {
        letters.prepend(QChar('A' + (rest - 1) % 26));
    }
    const QString where = m_origin.transposed
                              ? place(row)
                              : Tr::tr("%1, cell %2").arg(place(row), letters + QString::number(m_rows[row].line));
    if (worksheet) {
        throw InputError({m_origin.path, where, Tr::tr("This formula was never calculated, so it has no value."),
                          Tr::tr("Open the workbook in a spreadsheet and save it again.")});
    }
    throw OpenQuestion({m_origin.path, where,
                        Tr::tr("\"%1\" has a character that cannot be read, since the file is in another encoding.")
                            .arg(excerpt(used)),
                        Tr::tr("Save it as CSV UTF-8 or xlsx, or name its encoding: Excel's plain CSV is in "
                               "windows-1252 in the West, and in gb18030 in China.")},
                       {Question::Topic::Encoding, encodingNames()});
}

QStringList Grid::texts(int row) const {
    QStringList all;
    for (int column = 0; column < width(row); ++column) {
        all << text(row, column);
    }
    return all;
}

bool Grid::storedAsNumber(int row, int column) const {
    return column >= 0 && column < width(row) && m_cells[firstCell(row) + column].number != 0;
}

bool Grid::isComment(int row) const {
    const std::string_view first = cell(row, 0);
    if (first.empty() || (first.front() >= '0' && first.front() <= '9')) {
        return false;
    }
    const bool isRule = first.size() >= 3 && first.find_first_not_of("-=_*~") == std::string_view::npos;
    return first.starts_with("#q2:") ||
           ((first.starts_with('#') || first.starts_with("```") || isRule) && filledCells(row) == 1);
}

QString Grid::place(int row) const {
    const QString number = QString::number(m_rows[row].line);
    if (m_origin.sheet.isEmpty()) {
        return (m_origin.transposed ? Tr::tr("column %1") : Tr::tr("line %1")).arg(number);
    }
    return (m_origin.transposed ? Tr::tr("sheet %1, column %2") : Tr::tr("sheet %1, row %2"))
        .arg(m_origin.sheet, number);
}

Problem Grid::problem(int row, const QString& what, const QString& remedy) const {
    return {m_origin.path, place(row), what, remedy};
}

void Grid::checkRowsFit(int header) const {
    if (m_origin.delimiter != ',' || m_origin.transposed) {
        return;
    }
    int narrowest = std::numeric_limits<int>::max();
    for (int row = header + 1; row < rows(); ++row) {
        narrowest = isComment(row) ? narrowest : std::min(narrowest, width(row));
    }
    for (int row = header + 1; row < rows(); ++row) {
        const bool onlyEndsInComma = width(row) == narrowest && cell(row, width(row) - 1).empty();
        if (width(row) > width(header) + (onlyEndsInComma ? 1 : 0) && !isComment(row)) {
            throw InputError(problem(row,
                                     Tr::tr("This row has %1 cells and the header has %2, so a comma may have split a "
                                            "number or a name.")
                                         .arg(QString::number(width(row)), QString::number(width(header))),
                                     Tr::tr("Put that value in double quotes, or save the table as xlsx.")));
        }
    }
}

Grid Grid::transposed(int firstRow, std::vector<int> columns) const {
    if (columns.empty()) {
        for (int row = firstRow; row < rows(); ++row) {
            columns.resize(std::max<std::size_t>(columns.size(), width(row)));
        }
        std::iota(columns.begin(), columns.end(), 0);
    }
    if (std::ssize(columns) * (rows() - firstRow) > limits::cells) {
        throw pastLimit(m_origin.path, Tr::tr("The table has more than the limit of %1 cells."), limits::cells);
    }
    Grid turned({m_origin.path, m_origin.sheet, m_origin.delimiter, true});
    for (const int column : columns) {
        for (int row = firstRow; row < rows(); ++row) {
            if (!isComment(row)) {
                turned.addCell(untrimmed(row, column), storedAsNumber(row, column));
            }
        }
        turned.endRow(column + 1);
    }
    return turned;
}

} // namespace decant::io
