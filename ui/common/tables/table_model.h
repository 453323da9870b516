#pragma once

#include "core/io/output/table.h"

#include <QAbstractTableModel>

namespace decant::ui {

/// Follows numbers and their headers on screen, so that they do not run into the next column.
inline constexpr QStringView numberGap = u"\u00a0\u00a0";

/// Rows of a table that stay together. A group with a title has a heading line, with its count, and can be folded.
struct RowGroup {
    QString title;
    std::vector<int> rows;
    bool folded = false;
};

/// Shows an io::Table, sorted within its groups and narrowed by a search. A *row* is the table's, and a *line* is a
/// place on screen.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// With no groups, all rows are shown in their order.
    void setTable(io::Table table, std::vector<RowGroup> groups);

    /// Shows only rows with this text, in folded groups too.
    void setSearch(const QString& text);

    void toggleFold(int line);
    [[nodiscard]] bool isFoldedAt(int line) const { return m_groups[m_lines.at(line).group].folded; }

    /// Unfolds the group that holds `row`, if it is folded.
    void unfoldAround(int row);

    [[nodiscard]] const io::Table& table() const { return m_table; }
    [[nodiscard]] const std::vector<RowGroup>& groups() const { return m_groups; }

    /// The row at a line; -1 for a heading.
    [[nodiscard]] int rowAt(int line) const;

    /// The line of a row; -1 if it is not shown.
    [[nodiscard]] int lineOf(int row) const;

    /// The rows that match the search, folded or not, in the order shown.
    [[nodiscard]] const std::vector<int>& matchingRows() const { return m_matching; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// Column -1 restores the table's own order. Missing values come last either way.
    void sort(int column, Qt::SortOrder order) override;

private:
    struct Line {
        int row; ///< -1 for a heading.
        int group;
    };

    void arrange();
    [[nodiscard]] bool matches(int row) const;
    [[nodiscard]] bool isFolded(const RowGroup& group) const { return group.folded && m_search.isEmpty(); }
    [[nodiscard]] QVariant headingData(const RowGroup& group, int role) const;

    io::Table m_table;
    std::vector<RowGroup> m_groups;
    QString m_search;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    std::vector<Line> m_lines;
    std::vector<int> m_lineOfRow;
    std::vector<int> m_matching;
};

} // namespace decant::ui
