#pragma once

#include "ui/common/tables/table_view.h"
#include "ui/plots/plot_view.h"

#include <QWidget>

/// What a user does to the real window, and what they see in it. A step that cannot be done throws, which fails the
/// test with the reason.
namespace decant::tests {

/// Runs the event loop until `condition` holds; throws, naming `what`, if it never does.
void waitUntil(const QString& what, const std::function<bool()>& condition);

/// The descendant of this name and type; a visible one if there are several.
template <typename T = QWidget>
T& find(const QWidget& root, const QString& objectName) {
    T* found = nullptr;
    for (T* candidate : root.findChildren<T*>(objectName)) {
        const auto* widget = qobject_cast<QWidget*>(candidate);
        found = found == nullptr || (widget != nullptr && widget->isVisible()) ? candidate : found;
    }
    if (found == nullptr) {
        throw std::runtime_error("nothing is named " + objectName.toStdString());
    }
    return *found;
}

/// Shows a window at the size of a small laptop screen, in the light theme.
void showWindow(QWidget& window);

/// Waits until no tab of the window has a job running.
void settle(QWidget& window);

/// Drags files onto the window and settles.
void drop(QWidget& window, const QStringList& paths);

/// Clicks the visible, enabled button of this name.
void click(QWidget& root, const QString& objectName);

/// Triggers the enabled action of this name, such as "actionUndo".
void trigger(QWidget& root, const QString& objectName);

/// Waits for a modal dialog and returns it.
QWidget& openDialog();

/// Types a path into the open file dialog and accepts it.
void answerFileDialog(const QString& path);

/// Types into the field "answer" of the open dialog, if `text` is given, and accepts the dialog.
void answerDialog(const QString& text = {});

/// In the open sign-off dialog, confirms what is undecided and signs. `file` answers the question where to save.
void signAs(const QString& name, const QString& file = {});

/// The cells on screen under the column of this key, from the top, without headings.
[[nodiscard]] QStringList shownColumn(const ui::TableView& table, const QString& key);

/// Clicks the first line that shows `text` in the column of this key.
void clickRow(ui::TableView& table, const QString& key, const QString& text, Qt::KeyboardModifiers modifiers = {});

/// Clicks, or drags through, points of the plot's plane.
void clickPlot(ui::PlotView& plot, QPointF point, Qt::KeyboardModifiers modifiers = {});
void dragInPlot(ui::PlotView& plot, const std::vector<QPointF>& points);

} // namespace decant::tests
