#pragma once

#include "ui/common/tables/table_model.h"

#include <QFontMetrics>
#include <QStyledItemDelegate>

class QTableView;

namespace decant::ui {

/// Shares a view's width among its columns, and wraps or shortens what does not fit. An organism's name is never
/// shortened. The view owns it.
class TableColumns : public QStyledItemDelegate {
public:
    TableColumns(QTableView& view, const TableModel& model);

    /// Call it when the cells have changed.
    void measure();

    /// By key.
    void setHidden(const QStringList& keys);

    void setWrapping(bool wrapping);

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Width {
        int needed = 0; ///< 0 for a hidden column.
        int least = 0;  ///< Where text does not wrap, that of the longest name or status.
    };

    [[nodiscard]] int widthOfCell(const QModelIndex& index) const;
    [[nodiscard]] QFontMetrics metricsOf(const QModelIndex& index) const;
    [[nodiscard]] Width widthOf(int column) const;
    void fit();
    void fitVisibleLines();

    QTableView& m_view;
    const TableModel& m_model;
    QStringList m_hidden;
    std::vector<Width> m_widths;
};

} // namespace decant::ui
