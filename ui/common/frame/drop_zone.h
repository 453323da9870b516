#pragma once

#include <QFrame>

class QVBoxLayout;

namespace decant::ui {

/// What an empty tab tells the user.
struct Invitation {
    QString title;        ///< What to drop, in a few words.
    QString files;        ///< Which files the tab takes.
    QString advice;       ///< What to know before starting. May be empty.
    QString folderButton; ///< If given, the tab takes only a folder, by a button of this caption.
};

/// An empty tab. The window takes the drops, wherever they land.
class DropZone : public QFrame {
    Q_OBJECT

public:
    explicit DropZone(const Invitation& invitation, QWidget* parent = nullptr);

    /// Adds a widget above the buttons, such as the choice of model.
    void addWidget(QWidget* widget);

Q_SIGNALS:
    void openFilesRequested();
    void openFolderRequested();
    void exampleRequested();

private:
    QVBoxLayout* m_extras;
};

} // namespace decant::ui
