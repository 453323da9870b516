#pragma once

#include <QWidget>

/// What working without a mouse needs beyond Qt's own handling.
namespace decant::ui {

/// Rings whatever the keyboard focuses in `window` and its dialogs, and lets Enter press a focused button.
void supportKeyboard(QWidget& window);

/// What Tab stops at in a page as it is now, in order.
[[nodiscard]] QWidgetList usableTabStops(QWidget& page);

/// Makes Tab go through a page in the order in which it is laid out.
void orderTabStops(QWidget& page);

/// Marks where work on a page begins. focusStart() takes the first such widget that can be used.
void markAsStart(QWidget& widget);
void focusStart(QWidget& page);

/// Moves the focus to the next table, list or plot of `page`, or the one before.
void focusNextPane(QWidget& page, bool forwards);

/// Marks a widget, other than a table or list, as a stop of focusNextPane().
void markAsPane(QWidget& widget);

} // namespace decant::ui
