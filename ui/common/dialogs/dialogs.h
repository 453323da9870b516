#pragma once

#include <QSize>
#include <QStringList>

#include <functional>

class QDialog;
class QLayout;
class QWidget;

/// Questions to the user. Each returns at once, and calls `then` later unless the user cancels.
namespace decant::ui {

/// Asks for a line of text, such as a reason. An empty answer cannot be accepted.
void askText(QWidget* parent, const QString& title, const QString& question,
             const std::function<void(const QString&)>& then);

void askToConfirm(QWidget* parent, const QString& title, const QString& question, const QString& acceptLabel,
                  const std::function<void()>& then);

/// Offers Save, Discard and Cancel.
void askToSave(QWidget* parent, const QString& question, const std::function<void()>& save,
               const std::function<void()>& discard);

/// Lists files with a tick each, but for those of `unticked`, and gives those that end without one.
void askToUntick(QWidget* parent, const QString& title, const QString& question, const QStringList& paths,
                 const QStringList& unticked, const std::function<void(const QStringList&)>& then);

/// Asks first if any of `paths` exists.
void askToReplace(QWidget* parent, const QStringList& paths, const std::function<void()>& then);

/// Gives a dialog this size, or less on a small screen.
void resizeWithinScreen(QDialog& dialog, QSize size);

/// Opens `content` above a Close button. The dialog owns the content and deletes itself when closed.
QDialog* showDialog(QWidget* parent, const QString& title, QLayout* content, QSize size);

/// Opens `form` above an accept button, by default OK, and Cancel. The dialog owns the form and deletes itself when
/// closed. `isComplete`, if given, is asked whenever a line of text or a tick in the form changes.
QDialog* askForm(QWidget* parent, const QString& title, QLayout* form, const QString& acceptLabel,
                 const std::function<void()>& then, const std::function<bool()>& isComplete = {});

} // namespace decant::ui
