#include "core/io/tables/headers.h"

#include "core/io/files/input_limits.h"
#include "core/io/tr.h"

#include <algorithm>

namespace decant::io {

QString headerKey(const QString& header) {
    QString key = foldedName(header);
    key.removeIf([](QChar c) { return !c.isLetterOrNumber() && c != '%'; });
    return key;
}

QString foldedName(const QString& name) {
    QString folded = name.normalized(QString::NormalizationForm_KC).toCaseFolded();
    folded.removeIf([](QChar c) { return c.category() == QChar::Other_Format; });
    return folded.simplified();
}

qsizetype indexOfName(const QStringList& names, const QString& name) {
    if (name.isEmpty() || names.contains(name)) {
        return name.isEmpty() ? -1 : names.indexOf(name);
    }
    for (const auto simplify : {foldedName, headerKey}) {
        for (qsizetype index = 0; index < names.size(); ++index) {
            if (simplify(names[index]) == simplify(name)) {
                return index;
            }
        }
    }
    return -1;
}

bool isSummaryLabel(const QString& label) {
    static const QStringList keys{"total", "totals", "grandtotal", "subtotal", "totalreads", "sum", "mean", "average"};
    return !label.isEmpty() && !label.front().isDigit() && label.size() < 24 && keys.contains(headerKey(label));
}

Header::Header(const Grid& grid, int row) : row(row) {
    if (grid.width(row) > limits::taxa) {
        throw pastLimit(grid.origin().path, Tr::tr("The table has more than the limit of %1 columns."), limits::taxa);
    }
    for (int column = 0; column < grid.width(row); ++column) {
        const std::string_view cell = grid.cell(row, column);
        const bool digits = cell.find_first_not_of("0123456789") == std::string_view::npos;
        keys << (digits ? toText(cell) : headerKey(toText(cell)));
    }
}

int Header::find(const QStringList& wanted) const {
    for (const QString& key : wanted) {
        if (const qsizetype column = keys.indexOf(key); column >= 0) {
            return static_cast<int>(column);
        }
    }
    return -1;
}

std::vector<Header> headerCandidates(const Grid& grid) {
    std::vector<Header> headers;
    qint64 cells = 0;
    for (int row = 0; row < std::min(grid.rows(), headerSearchRows) && cells < limits::taxa; ++row) {
        if (!grid.isComment(row)) {
            headers.emplace_back(grid, row);
            cells += grid.width(row);
        }
    }
    return headers;
}

int firstFullRow(const Grid& grid) {
    const int searched = std::min(grid.rows(), headerSearchRows);
    int most = 0;
    for (int row = 0; row < searched; ++row) {
        most = std::max(most, grid.filledCells(row));
    }
    for (int row = 0; row < searched; ++row) {
        if (!grid.isComment(row) && grid.filledCells(row) + (grid.cell(row, 0).empty() ? 1 : 0) >= most) {
            return row;
        }
    }
    return 0;
}

std::vector<int> rowsBelow(const Grid& grid, int header) {
    const auto repeatsHeader = [&](int row) {
        int column = 0;
        while (column < grid.width(header) && grid.cell(row, column) == grid.cell(header, column)) {
            ++column;
        }
        return column == grid.width(header);
    };
    std::vector<int> rows;
    for (int row = header + 1; row < grid.rows(); ++row) {
        if (!grid.isComment(row) && !repeatsHeader(row)) {
            rows.push_back(row);
        }
    }
    return rows;
}

void checkSmall(const Grid& grid) {
    int widest = 0;
    for (int row = 0; row < grid.rows(); ++row) {
        widest = std::max(widest, grid.width(row));
    }
    if (qint64(widest) * grid.rows() > limits::smallTableCells) {
        throw pastLimit(grid.origin().path, Tr::tr("A sample sheet or list may have up to %1 cells."),
                        limits::smallTableCells);
    }
}

} // namespace decant::io
