#pragma once

#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QToolButton>

/// Small widgets with the product's conventions built in.
namespace decant::ui {

enum class TextRole { Body, Note, Heading, Title };

/// A label that wraps and never reads its text as markup. Use it for all text, since names come from users' files.
[[nodiscard]] QLabel* plainLabel(const QString& text = {}, TextRole role = TextRole::Body);

/// Text made safe for a tooltip, which Qt otherwise reads as markup.
[[nodiscard]] QString plainToolTip(const QString& text);

/// Text made safe for a button, tab or menu, where & marks a shortcut.
[[nodiscard]] QString plainCaption(QString text);

enum class Emphasis { Normal, Primary };

[[nodiscard]] QPushButton* pushButton(const QString& objectName, const QString& text,
                                      Emphasis emphasis = Emphasis::Normal);

void setEmphasis(QPushButton& button, Emphasis emphasis);

/// A button that triggers `action`, and is enabled when it is. Its name is the action's with "Button" added.
[[nodiscard]] QPushButton* pushButton(QAction* action);

/// Gives a button a key, which its tooltip then names.
void setKey(QAbstractButton& button, const QKeySequence& key, const QString& purpose = {});

/// A small flat button that triggers `action`, for the bar above a table or plot.
[[nodiscard]] QToolButton* toolButton(QAction* action);

/// The key of a button, or of the action that it stands for.
[[nodiscard]] QKeySequence keyOf(const QAbstractButton& button);

/// A splitter that starts at these proportions and remembers, under its name, where the user leaves it.
[[nodiscard]] QSplitter* splitter(const QString& objectName, Qt::Orientation orientation, const QWidgetList& parts,
                                  const QList<int>& proportions);

/// `content`, hidden until the user opens it by its title, such as "Advanced".
[[nodiscard]] QWidget* foldout(const QString& objectName, const QString& title, QWidget* content);

} // namespace decant::ui
