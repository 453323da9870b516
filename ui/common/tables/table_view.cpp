#include "ui/common/tables/table_view.h"

#include "core/io/output/tsv_writer.h"
#include "ui/common/dialogs/export_action.h"
#include "ui/common/look/widgets.h"
#include "ui/common/tables/table_columns.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTableView>

#include <algorithm>

namespace decant::ui {

TableView::TableView(const QString& objectName, const QString& title, QWidget* parent)
    : QWidget(parent), m_model(new TableModel(this)), m_view(new QTableView),
      m_title(plainLabel({}, TextRole::Heading)), m_empty(plainLabel({}, TextRole::Note)), m_search(new QLineEdit),
      m_controls(new QHBoxLayout), m_columns(new TableColumns(*m_view, *m_model)) {
    setObjectName(objectName);
    setTitle(title);
    m_title->setWordWrap(false);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_title->setMinimumWidth(70);
    m_search->setObjectName("search");
    m_search->setPlaceholderText(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_search->setMaximumWidth(150);
    connect(m_search, &QLineEdit::textChanged, m_model, &TableModel::setSearch);
    connect(m_search, &QLineEdit::returnPressed, this, &TableView::selectFirstMatch);

    m_controls->addWidget(m_title, 1);
    m_controls->addWidget(m_search);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(m_controls);
    layout->addWidget(m_view, 1);
    setUpView();
    setUpActions();
}

void TableView::setUpView() {
    m_view->setModel(m_model);
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->setAlternatingRowColors(true);
    m_view->setShowGrid(false);
    m_view->setWordWrap(false);
    m_view->setTabKeyNavigation(false);
    m_view->setIconSize({16, 16});
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setMinimumSectionSize(1);
    m_view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    QHeaderView* header = m_view->horizontalHeader();
    header->setHighlightSections(false);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    m_view->setSortingEnabled(true);
    m_view->installEventFilter(this);
    m_search->installEventFilter(this);

    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setAttribute(Qt::WA_TransparentForMouseEvents);
    (new QVBoxLayout(m_view->viewport()))->addWidget(m_empty);

    connect(m_model, &TableModel::modelReset, this, &TableView::afterArranging);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TableView::noteSelection);
    connect(m_view, &QTableView::clicked, this, [this](const QModelIndex& index) { toggleFold(index.row()); });
    connect(m_view, &QTableView::doubleClicked, this, [this](const QModelIndex& index) {
        if (const int row = m_model->rowAt(index.row()); row >= 0) {
            Q_EMIT rowActivated(row);
        }
    });
}

void TableView::setUpActions() {
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* copyRows = new QAction(tr("Copy"), this);
    copyRows->setShortcut(QKeySequence::Copy);
    connect(copyRows, &QAction::triggered, this, &TableView::copy);
    addRowAction(copyRows);

    auto* sortRows = new QAction(tr("Sort by the current column"), this);
    sortRows->setShortcut(Qt::ALT | Qt::Key_Down);
    connect(sortRows, &QAction::triggered, this, [this] {
        const QHeaderView* header = m_view->horizontalHeader();
        const int column = m_view->currentIndex().column();
        const bool again =
            header->sortIndicatorSection() == column && header->sortIndicatorOrder() == Qt::AscendingOrder;
        m_view->sortByColumn(column, again ? Qt::DescendingOrder : Qt::AscendingOrder);
    });
    addRowAction(sortRows);

    const auto describe = [this] {
        const io::Table shown = m_model->table().withRows(m_model->matchingRows());
        return tableExport(m_title->text(), {{objectName(), m_title->text(), shown}});
    };
    auto* exportRows = new ExportAction("exportTable", tr("Export this table as xlsx, TSV or JSON"), describe, this);
    addRowAction(exportRows);
    m_controls->addWidget(toolButton(exportRows));
}

void TableView::setTable(io::Table table, std::vector<RowGroup> groups) {
    m_selected.clear();
    m_model->setTable(std::move(table), std::move(groups));
    m_view->scrollToTop();
}

void TableView::updateTable(io::Table table, std::vector<RowGroup> groups) {
    for (RowGroup& group : groups) {
        for (const RowGroup& earlier : m_model->groups()) {
            group.folded = earlier.title == group.title ? earlier.folded : group.folded;
        }
    }
    std::erase_if(m_selected, [&](int row) { return row >= table.rows; });
    const int position = m_view->verticalScrollBar()->value();
    m_model->setTable(std::move(table), std::move(groups));
    m_view->verticalScrollBar()->setValue(position);
}

void TableView::setTitle(const QString& title) {
    m_title->setText(title);
    m_view->setAccessibleName(title);
    m_search->setAccessibleName(tr("Search in %1").arg(title));
}

void TableView::setEmptyText(const QString& text) {
    if (m_emptyText != text) {
        m_emptyText = text;
        afterArranging();
    }
}

void TableView::setHiddenColumns(const QStringList& keys) {
    m_columns->setHidden(keys);
}

void TableView::setWrapping(bool wrapping) {
    m_columns->setWrapping(wrapping);
}

void TableView::setMultipleSelection(bool allowed) {
    m_view->setSelectionMode(allowed ? QAbstractItemView::ExtendedSelection : QAbstractItemView::SingleSelection);
}

void TableView::addControl(QWidget* control) {
    m_controls->insertWidget(m_controls->indexOf(m_search), control);
}

void TableView::addRowAction(QAction* action) {
    action->setShortcutContext(Qt::WidgetShortcut);
    m_view->addAction(action);
}

void TableView::focusSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

void TableView::selectRows(const std::vector<int>& rows) {
    m_selected = rows;
    if (!m_search->text().isEmpty() &&
        std::any_of(rows.begin(), rows.end(), [this](int row) { return m_model->lineOf(row) < 0; })) {
        m_search->clear();
    }
    if (!rows.empty() && m_model->lineOf(currentRow()) < 0) {
        m_model->unfoldAround(currentRow());
    }
    showSelection();
    // Wrapped lines get their heights only once they are in view, which may push the row out again.
    for (int pass = 0; pass < (m_view->wordWrap() ? 2 : 1); ++pass) {
        m_view->doItemsLayout();
        m_view->scrollTo(m_view->currentIndex());
    }
}

void TableView::afterArranging() {
    m_view->clearSpans();
    for (int line = 0; line < m_model->rowCount(); ++line) {
        if (m_model->rowAt(line) < 0 && m_model->columnCount() > 1) {
            m_view->setSpan(line, 0, 1, m_model->columnCount());
        }
    }
    m_columns->measure();
    m_empty->setText(m_search->text().isEmpty() ? m_emptyText : tr("Nothing matches the search."));
    m_empty->setVisible(m_model->rowCount() == 0);
    // No button may act on a row that the search has hidden.
    const bool narrowed = !m_search->text().isEmpty() &&
                          std::erase_if(m_selected, [this](int row) { return m_model->lineOf(row) < 0; }) > 0;
    showSelection();
    if (narrowed) {
        Q_EMIT selectionChanged(std::vector<int>(m_selected));
    }
}

/// The view does not scroll to a cell of a hidden column.
QModelIndex TableView::indexOfLine(int line) const {
    int column = 0;
    while (column + 1 < m_model->columnCount() && m_view->isColumnHidden(column)) {
        ++column;
    }
    return m_model->index(line, column);
}

void TableView::showSelection() {
    std::vector<int> lines;
    for (const int row : m_selected) {
        if (const int line = m_model->lineOf(row); line >= 0) {
            lines.push_back(line);
        }
    }
    std::sort(lines.begin(), lines.end());
    QItemSelection selection;
    for (std::size_t first = 0, last = 0; first < lines.size(); first = ++last) {
        while (last + 1 < lines.size() && lines[last + 1] <= lines[last] + 1) {
            ++last;
        }
        selection.select(m_model->index(lines[first], 0), m_model->index(lines[last], m_model->columnCount() - 1));
    }
    const QScopedValueRollback quiet(m_quiet, true);
    m_view->setAutoScroll(false);
    m_view->selectionModel()->setCurrentIndex(indexOfLine(m_model->lineOf(currentRow())),
                                              QItemSelectionModel::NoUpdate);
    m_view->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    m_view->setAutoScroll(true);
}

void TableView::noteSelection() {
    if (m_quiet) {
        return;
    }
    std::vector<int> rows;
    const QItemSelection selection = m_view->selectionModel()->selection();
    for (const QItemSelectionRange& range : selection) {
        for (int line = range.top(); line <= range.bottom(); ++line) {
            if (const int row = m_model->rowAt(line); row >= 0) {
                rows.push_back(row);
            }
        }
    }
    m_selected = rows;
    Q_EMIT selectionChanged(rows);
}

void TableView::toggleFold(int line) {
    if (line >= 0 && m_model->rowAt(line) < 0) {
        const int position = m_view->verticalScrollBar()->value();
        m_model->toggleFold(line);
        m_view->setCurrentIndex(indexOfLine(line));
        m_view->verticalScrollBar()->setValue(position);
    }
}

void TableView::selectFirstMatch() {
    if (!m_model->matchingRows().empty()) {
        const std::vector<int> rows{m_model->matchingRows().front()};
        selectRows(rows);
        m_view->setFocus();
        Q_EMIT selectionChanged(rows);
    }
}

void TableView::copy() const {
    const io::Table rows = m_model->table().withRows(m_selected.empty() ? m_model->matchingRows() : m_selected);
    QApplication::clipboard()->setText(QString::fromUtf8(io::toTsv(rows)));
}

bool TableView::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_search && event->type() == QEvent::ShortcutOverride && m_search->text().isEmpty()) {
        // With nothing typed, Undo and Redo are meant for the last decision.
        const auto* key = static_cast<QKeyEvent*>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }
    if (watched == m_view && event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        const int line = m_view->currentIndex().row();
        const int row = m_model->rowAt(line);
        const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
        if (line >= 0 && row < 0 &&
            (enter || key == Qt::Key_Space || key == (m_model->isFoldedAt(line) ? Qt::Key_Right : Qt::Key_Left))) {
            toggleFold(line);
            return true;
        }
        if (row >= 0 && enter) {
            Q_EMIT rowActivated(row);
            return true;
        }
    }
    return QWidget::eventFilter(watched, event);
}

} // namespace decant::ui
