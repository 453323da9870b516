#include "ui/common/tables/table_model.h"

#include "core/io/natural_order.h"
#include "ui/common/look/tone_icon.h"
#include "ui/common/look/widgets.h"

#include <QApplication>

#include <cmath>
#include <numeric>

namespace decant::ui {
namespace {

/// Numbers by value, statuses by the attention that they ask for, text in natural order; nothing where missing.
using SortKey = std::optional<std::pair<double, QString>>;

SortKey sortKey(const io::Cell& cell) {
    if (const auto* count = std::get_if<qint64>(&cell)) {
        return {{static_cast<double>(*count), {}}};
    }
    if (const auto* number = std::get_if<double>(&cell)) {
        return std::isnan(*number) ? SortKey() : SortKey({*number, {}});
    }
    if (const auto* term = std::get_if<io::Term>(&cell)) {
        return {{term->tone == io::Tone::Muted ? 1 : -static_cast<int>(term->tone), term->label}};
    }
    if (const auto* moment = std::get_if<QDateTime>(&cell)) {
        return {{static_cast<double>(moment->toMSecsSinceEpoch()), {}}};
    }
    const QString text = io::exactText(cell);
    return text.isEmpty() ? SortKey() : SortKey({0, io::naturalKey(text)});
}

void sortRows(std::vector<int>& rows, const io::Column& column, Qt::SortOrder order) {
    std::vector<std::pair<SortKey, int>> keyed;
    keyed.reserve(rows.size());
    for (const int row : rows) {
        keyed.emplace_back(sortKey(column.cell(row)), row);
    }
    std::stable_sort(keyed.begin(), keyed.end(), [order](const auto& a, const auto& b) {
        if (!a.first || !b.first) {
            return a.first && !b.first;
        }
        return order == Qt::AscendingOrder ? *a.first < *b.first : *b.first < *a.first;
    });
    std::transform(keyed.begin(), keyed.end(), rows.begin(), [](const auto& item) { return item.second; });
}

QVariant alignment(bool number) {
    return static_cast<int>(Qt::AlignVCenter | (number ? Qt::AlignRight : Qt::AlignLeft));
}

QFont styledFont(bool bold, bool italic) {
    QFont font;
    font.setBold(bold);
    font.setItalic(italic);
    return font;
}

} // namespace

void TableModel::setTable(io::Table table, std::vector<RowGroup> groups) {
    m_table = std::move(table);
    m_groups = std::move(groups);
    if (m_groups.empty()) {
        std::vector<int>& rows = m_groups.emplace_back().rows;
        rows.resize(m_table.rows);
        std::iota(rows.begin(), rows.end(), 0);
    }
    arrange();
}

void TableModel::setSearch(const QString& text) {
    m_search = text.trimmed();
    arrange();
}

void TableModel::sort(int column, Qt::SortOrder order) {
    m_sortColumn = column;
    m_sortOrder = order;
    arrange();
}

void TableModel::toggleFold(int line) {
    RowGroup& group = m_groups[m_lines.at(line).group];
    group.folded = !group.folded;
    arrange();
}

void TableModel::unfoldAround(int row) {
    for (RowGroup& group : m_groups) {
        if (isFolded(group) && std::find(group.rows.begin(), group.rows.end(), row) != group.rows.end()) {
            group.folded = false;
            arrange();
        }
    }
}

bool TableModel::matches(int row) const {
    return std::any_of(m_table.columns.begin(), m_table.columns.end(), [&](const io::Column& column) {
        const io::Cell cell = column.cell(row);
        return !io::isNumber(cell) && io::displayText(cell).contains(m_search, Qt::CaseInsensitive);
    });
}

void TableModel::arrange() {
    beginResetModel();
    m_lines.clear();
    m_matching.clear();
    m_lineOfRow.assign(m_table.rows, -1);
    for (int index = 0; index < std::ssize(m_groups); ++index) {
        const RowGroup& group = m_groups[index];
        std::vector<int> rows = group.rows;
        if (!m_search.isEmpty()) {
            std::erase_if(rows, [this](int row) { return !matches(row); });
        }
        if (m_sortColumn >= 0 && m_sortColumn < columnCount()) {
            sortRows(rows, m_table.columns[m_sortColumn], m_sortOrder);
        }
        m_matching.insert(m_matching.end(), rows.begin(), rows.end());
        if (!group.title.isEmpty() && !rows.empty()) {
            m_lines.push_back({-1, index});
        }
        for (const int row : isFolded(group) ? std::vector<int>() : rows) {
            m_lineOfRow[row] = static_cast<int>(m_lines.size());
            m_lines.push_back({row, index});
        }
    }
    endResetModel();
}

int TableModel::rowAt(int line) const {
    return line >= 0 && line < rowCount() ? m_lines[line].row : -1;
}

int TableModel::lineOf(int row) const {
    return row >= 0 && row < m_table.rows ? m_lineOfRow[row] : -1;
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_table.columns.size());
}

QVariant TableModel::headingData(const RowGroup& group, int role) const {
    switch (role) {
    case Qt::DisplayRole:
        return (isFolded(group) ? "▸  " : "▾  ") +
               tr("%1 (%2)").arg(group.title, QLocale().toString(std::ssize(group.rows)));
    case Qt::FontRole:
        return styledFont(true, false);
    case Qt::BackgroundRole:
        return QApplication::palette().midlight();
    default:
        return {};
    }
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    const Line& line = m_lines[index.row()];
    if (line.row < 0) {
        return index.column() == 0 ? headingData(m_groups[line.group], role) : QVariant();
    }
    const io::Column& column = m_table.columns[index.column()];
    switch (role) {
    case Qt::DisplayRole:
        return io::displayText(column.cell(line.row), column.look);
    case Qt::ToolTipRole:
        return plainToolTip(io::displayText(column.cell(line.row), column.look));
    case Qt::TextAlignmentRole:
        return alignment(io::isNumber(column.cell(line.row)));
    case Qt::FontRole:
        return io::isItalic(column.cell(line.row), column.look) ? styledFont(false, true) : QVariant();
    case Qt::DecorationRole: {
        const io::Cell cell = column.cell(line.row);
        const auto* term = std::get_if<io::Term>(&cell);
        return term != nullptr && term->tone != io::Tone::Plain ? toneIcon(term->tone) : QVariant();
    }
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    const io::Column& column = m_table.columns[section];
    if (role == Qt::ToolTipRole) {
        return plainToolTip(column.help);
    }
    if (role != Qt::TextAlignmentRole && role != Qt::DisplayRole) {
        return {};
    }
    constexpr int rowsTried = 50;
    bool number = false;
    for (int row = 0; row < std::min(rowsTried, m_table.rows) && !number; ++row) {
        number = io::isNumber(column.cell(row));
    }
    return role == Qt::TextAlignmentRole ? alignment(number)
           : number                      ? QString(column.title).append(numberGap)
                                         : column.title;
}

} // namespace decant::ui
