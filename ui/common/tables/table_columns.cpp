#include "ui/common/tables/table_columns.h"

#include <QEvent>
#include <QRegularExpression>
#include <QTableView>

#include <algorithm>

namespace decant::ui {

constexpr int cellPadding = 14;

TableColumns::TableColumns(QTableView& view, const TableModel& model)
    : QStyledItemDelegate(&view), m_view(view), m_model(model) {
    view.setItemDelegate(this);
    view.viewport()->installEventFilter(this);
}

void TableColumns::setHidden(const QStringList& keys) {
    m_hidden = keys;
    measure();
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
    constexpr int iconWidth = 20;
    return m_view.fontMetrics().horizontalAdvance(index.data().toString()) + cellPadding +
           (index.data(Qt::DecorationRole).isValid() ? iconWidth : 0);
}

TableColumns::Width TableColumns::widthOf(int column) const {
    constexpr int linesMeasured = 60;
    constexpr int widest = 300;
    const io::Column& definition = m_model.table().columns[column];
    const int title = m_view.fontMetrics().horizontalAdvance(definition.title) + cellPadding + 2;
    const int readable = definition.look == io::Look::Prose ? 110 : definition.look == io::Look::Species ? 180 : 135;
    Width width{title, std::max(title, readable)};
    for (int line = 0; line < std::min(linesMeasured, m_model.rowCount()); ++line) {
        if (const int row = m_model.rowAt(line); row >= 0) {
            const int cell = std::min(widthOfCell(m_model.index(line, column)), widest);
            const io::Cell value = definition.cell(row);
            const auto* status = std::get_if<io::Term>(&value);
            width = {std::max(width.needed, cell),
                     std::max(width.least, status != nullptr && !status->namesSpecies ? cell : 0)};
        }
    }
    return {width.needed, std::min(width.needed, width.least)};
}

/// Spare width goes to prose, or else to all columns alike. Prose and then names give way when width is short.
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
    for (const io::Look look : {io::Look::Prose, io::Look::Plain, io::Look::Species}) {
        for (std::size_t column = 0; column < widths.size(); ++column) {
            if (columns[column].look == look && widths[column] > 0 && (spare < 0 || look == io::Look::Prose)) {
                const int change = std::max(spare, m_widths[column].least - widths[column]);
                widths[column] += change;
                spare -= change;
            }
        }
    }
    const auto shown = static_cast<int>(std::count_if(widths.begin(), widths.end(), [](int w) { return w > 0; }));
    for (int column = 0; column < std::ssize(widths); ++column) {
        if (widths[column] > 0) {
            m_view.setColumnWidth(column, widths[column] + std::max(0, spare) / shown);
        }
    }
}

void TableColumns::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    QStyledItemDelegate::initStyleOption(option, index);
    // Names often differ only at their ends, as the herpesviruses do. A synonym in brackets is the first to go.
    static const QRegularExpression synonym(R"(\s*\(.*\)$)");
    const io::Column& column = m_model.table().columns[index.column()];
    const int row = m_model.rowAt(index.row());
    const bool name = option->font.italic() ||
                      (row >= 0 && column.look == io::Look::Plain && std::holds_alternative<QString>(column.cell(row)));
    option->textElideMode = name ? Qt::ElideMiddle : Qt::ElideRight;
    if (option->font.italic() && m_view.columnWidth(index.column()) < widthOfCell(index)) {
        option->text.replace(synonym, "…");
    }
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
