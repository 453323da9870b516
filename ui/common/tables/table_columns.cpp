#include "ui/common/tables/table_columns.h"

#include <QEvent>
#include <QTableView>

#include <QHeaderView>
#include <QScrollBar>
#include <algorithm>

namespace decant::ui {

constexpr int cellPadding = 14;
constexpr int cellIconWidth = 22;

TableColumns::TableColumns(QTableView& view, const TableModel& model)
    : QStyledItemDelegate(&view), m_view(view), m_model(model) {
    view.setItemDelegate(this);
    view.viewport()->installEventFilter(this);
    connect(view.verticalScrollBar(), &QScrollBar::valueChanged, this, &TableColumns::fitVisibleLines);
}

void TableColumns::setWrapping(bool wrapping) {
    m_view.setWordWrap(wrapping);
    measure();
}

void TableColumns::setHidden(const QStringList& keys) {
    if (m_hidden != keys) {
        m_hidden = keys;
        measure();
    }
}

void TableColumns::measure() {
    m_widths.clear();
    for (int column = 0; column < m_model.columnCount(); ++column) {
        const bool hidden = m_hidden.contains(m_model.table().columns[column].key);
        m_view.setColumnHidden(column, hidden);
        m_widths.push_back(hidden ? Width() : widthOf(column));
    }
    fit();
}

int TableColumns::widthOfCell(const QModelIndex& index) const {
    return metricsOf(index).horizontalAdvance(index.data().toString()) + cellPadding +
           (index.data(Qt::DecorationRole).isValid() ? cellIconWidth : 0);
}

QFontMetrics TableColumns::metricsOf(const QModelIndex& index) const {
    const QVariant font = index.data(Qt::FontRole);
    return font.isValid() ? QFontMetrics(font.value<QFont>()) : m_view.fontMetrics();
}

TableColumns::Width TableColumns::widthOf(int column) const {
    constexpr int widest = 300;
    const io::Column& definition = m_model.table().columns[column];
    const bool wraps = m_view.wordWrap();
    const int widestName = wraps ? 350 : 600;
    const int linesMeasured = definition.look == io::Look::Prose     ? 60
                              : wraps                                ? 400
                              : definition.look == io::Look::Species ? 1000
                                                                     : 60;
    const int title = m_view.fontMetrics().horizontalAdvance(definition.title) + cellPadding + 2;
    const int readable = definition.look == io::Look::Prose     ? (wraps ? 280 : 110)
                         : definition.look == io::Look::Species ? 170
                                                                : 135;
    Width width{title, std::max(title, readable)};
    for (int line = 0; line < std::min(linesMeasured, m_model.rowCount()); ++line) {
        if (const int row = m_model.rowAt(line); row >= 0) {
            const io::Cell value = definition.cell(row);
            const bool name = io::isItalic(value, definition.look);
            const int cell = std::min(widthOfCell(m_model.index(line, column)), name ? widestName : widest);
            const bool whole = !wraps && (name || std::holds_alternative<io::Term>(value));
            width = {std::max(width.needed, cell), std::max(width.least, whole ? cell : 0)};
        }
    }
    return {width.needed, std::min(width.needed, width.least)};
}

/// Spare width goes to prose, or else to all columns alike. Prose gives way first when width is short, then the
/// loosest.
void TableColumns::fit() {
    const std::vector<io::Column>& columns = m_model.table().columns;
    if (m_widths.size() != columns.size()) {
        return;
    }
    std::vector<int> widths;
    int spare = m_view.viewport()->width();
    for (const Width& width : m_widths) {
        spare -= widths.emplace_back(width.needed);
    }
    const auto slackOf = [&](std::size_t column) { return widths[column] - m_widths[column].least; };
    for (std::size_t column = 0; column < widths.size(); ++column) {
        if (columns[column].look == io::Look::Prose && widths[column] > 0) {
            const int change = std::max(spare, -slackOf(column));
            widths[column] += change;
            spare -= change;
        }
    }
    for (; spare < 0 && !widths.empty(); ++spare) {
        std::size_t loosest = 0;
        for (std::size_t column = 1; column < widths.size(); ++column) {
            loosest = slackOf(column) > slackOf(loosest) ? column : loosest;
        }
        if (slackOf(loosest) == 0) {
            break;
        }
        --widths[loosest];
    }
    const auto shown = static_cast<int>(std::count_if(widths.begin(), widths.end(), [](int w) { return w > 0; }));
    for (int column = 0; column < std::ssize(widths); ++column) {
        if (widths[column] > 0) {
            m_view.setColumnWidth(column, widths[column] + std::max(0, spare) / shown);
        }
    }
    fitVisibleLines();
}

void TableColumns::fitVisibleLines() {
    if (!m_view.wordWrap()) {
        return;
    }
    const int single = m_view.verticalHeader()->defaultSectionSize();
    const int first = std::max(0, m_view.rowAt(0));
    const int end = std::min(m_model.rowCount(), first + m_view.viewport()->height() / single + 2);
    for (int line = first; line < end; ++line) {
        int height = single;
        for (int column = 0; m_model.rowAt(line) >= 0 && column < m_model.columnCount(); ++column) {
            const QModelIndex index = m_model.index(line, column);
            if (!m_view.isColumnHidden(column)) {
                constexpr int margins = 8;
                const QFontMetrics metrics = metricsOf(index);
                const int room = m_view.columnWidth(column) - margins -
                                 (index.data(Qt::DecorationRole).isValid() ? cellIconWidth : 0);
                const QRect text = metrics.boundingRect(0, 0, room, 0, Qt::TextWordWrap, index.data().toString());
                height = std::max(height, single - metrics.height() + text.height());
            }
        }
        m_view.setRowHeight(line, height);
    }
}

void TableColumns::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    QStyledItemDelegate::initStyleOption(option, index);
    // The names of samples and contigs often differ only at their ends.
    const io::Column& column = m_model.table().columns[index.column()];
    const int row = m_model.rowAt(index.row());
    const bool name = row >= 0 && column.look == io::Look::Plain && std::holds_alternative<QString>(column.cell(row));
    option->textElideMode = name ? Qt::ElideMiddle : Qt::ElideRight;
    if (option->displayAlignment.testFlag(Qt::AlignRight)) {
        option->text += numberGap;
    }
    if (!m_view.hasFocus()) {
        QPalette& colours = option->palette;
        const QColor strong = colours.color(QPalette::Highlight);
        const QColor base = colours.color(QPalette::Base);
        colours.setColor(QPalette::Highlight,
                         {(strong.red() + 2 * base.red()) / 3, (strong.green() + 2 * base.green()) / 3,
                          (strong.blue() + 2 * base.blue()) / 3});
        colours.setColor(QPalette::HighlightedText, colours.color(QPalette::Text));
    }
}

bool TableColumns::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        fit();
    }
    return false;
}

} // namespace decant::ui
