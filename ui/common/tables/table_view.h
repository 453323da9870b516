#pragma once

#include "ui/common/tables/table_model.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QLineEdit;
class QTableView;

namespace decant::ui {

class TableColumns;

/// A titled table that sorts, searches, copies and exports. Rows are always those of the io::Table, whatever the
/// order on screen. Signals report only what the user does, so views that mirror each other do not loop.
class TableView : public QWidget {
    Q_OBJECT

public:
    TableView(const QString& objectName, const QString& title, QWidget* parent = nullptr);

    /// Shows another table, from its top, with nothing selected.
    void setTable(io::Table table, std::vector<RowGroup> groups = {});

    /// Shows new values or further rows of the same table. Selection, folds and scroll position stay.
    void updateTable(io::Table table, std::vector<RowGroup> groups = {});

    void setTitle(const QString& title);

    /// What to say in place of rows when there are none.
    void setEmptyText(const QString& text);

    /// Columns that are searched, copied and exported but take no room, by key.
    void setHiddenColumns(const QStringList& keys);

    /// Long names and sentences take several lines.
    void setWrapping(bool wrapping);

    void setMultipleSelection(bool allowed);

    /// Adds a widget to the bar above the table, before the search field.
    void addControl(QWidget* control);

    /// Adds an action to the context menu. Its shortcut works while the table has the focus.
    void addRowAction(QAction* action);

    /// Selects rows and brings the first into view, unfolding its group or clearing the search if need be.
    void selectRows(const std::vector<int>& rows);
    [[nodiscard]] const std::vector<int>& selectedRows() const { return m_selected; }

    /// The first selected row, or -1.
    [[nodiscard]] int currentRow() const { return m_selected.empty() ? -1 : m_selected.front(); }

    void focusSearch();

    [[nodiscard]] const TableModel& model() const { return *m_model; }
    [[nodiscard]] QTableView& view() const { return *m_view; }

Q_SIGNALS:
    void selectionChanged(const std::vector<int>& rows);

    /// By a double click or Enter.
    void rowActivated(int row);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setUpView();
    void setUpActions();
    void afterArranging();
    [[nodiscard]] QModelIndex indexOfLine(int line) const;
    void showSelection();
    void noteSelection();
    void toggleFold(int line);
    void selectFirstMatch();
    void copy() const;

    TableModel* m_model;
    QTableView* m_view;
    QLabel* m_title;
    QLabel* m_empty;
    QLineEdit* m_search;
    QHBoxLayout* m_controls;
    TableColumns* m_columns;
    QString m_emptyText;
    std::vector<int> m_selected;
    bool m_quiet = false;
};

} // namespace decant::ui
