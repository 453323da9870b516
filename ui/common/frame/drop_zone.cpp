#include "ui/common/frame/drop_zone.h"

#include "ui/common/look/keyboard.h"
#include "ui/common/look/widgets.h"

#include <QBoxLayout>

namespace decant::ui {

DropZone::DropZone(const Invitation& invitation, QWidget* parent) : QFrame(parent), m_extras(new QVBoxLayout) {
    setObjectName("dropZone");
    auto* column = new QVBoxLayout;
    column->setSpacing(18);
    const auto addText = [column](const QString& text, TextRole role) {
        QLabel* label = plainLabel(text, role);
        label->setAlignment(Qt::AlignHCenter);
        column->addWidget(label);
    };
    auto* buttons = new QHBoxLayout;
    const auto addButton = [this, buttons](QPushButton* button, void (DropZone::*signal)()) {
        connect(button, &QPushButton::clicked, this, signal);
        button->setMinimumSize(130, 32);
        buttons->addWidget(button);
    };
    buttons->setSpacing(10);
    buttons->addStretch();
    const bool takesFiles = invitation.folderButton.isEmpty();
    QPushButton* open = pushButton(takesFiles ? "openFiles" : "openFolder",
                                   takesFiles ? tr("Open…") : invitation.folderButton, Emphasis::Primary);
    markAsStart(*open);
    addButton(open, takesFiles ? &DropZone::openFilesRequested : &DropZone::openFolderRequested);
    if (takesFiles) {
        addButton(pushButton("openFolder", tr("Open folder…")), &DropZone::openFolderRequested);
    }
    addButton(pushButton("tryExample", tr("Try the example")), &DropZone::exampleRequested);
    buttons->addStretch();

    column->addStretch(2);
    addText(invitation.title, TextRole::Title);
    addText(invitation.files, TextRole::Body);
    column->addLayout(m_extras);
    column->addLayout(buttons);
    addText(invitation.advice, TextRole::Note);
    column->addStretch(3);

    auto* row = new QHBoxLayout(this);
    row->addStretch(1);
    row->addLayout(column, 3);
    row->addStretch(1);
}

void DropZone::addWidget(QWidget* widget) {
    m_extras->addWidget(widget);
}

} // namespace decant::ui
