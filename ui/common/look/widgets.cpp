#include "ui/common/look/widgets.h"

#include "core/io/tr.h"

#include <QAction>
#include <QSettings>
#include <QVBoxLayout>

namespace decant::ui {

QLabel* plainLabel(const QString& text, TextRole role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    QFont font = label->font();
    font.setBold(role == TextRole::Heading || role == TextRole::Title);
    font.setPointSizeF(font.pointSizeF() * (role == TextRole::Title ? 1.35 : 1));
    label->setFont(font);
    if (role == TextRole::Note) {
        label->setForegroundRole(QPalette::PlaceholderText);
    }
    return label;
}

QString plainToolTip(const QString& text) {
    constexpr int longestUnwrapped = 80;
    const auto wrapping = text.size() > longestUnwrapped ? "pre-wrap" : "pre";
    return text.isEmpty() ? text : QString("<p style='white-space:%1'>%2</p>").arg(wrapping, text.toHtmlEscaped());
}

QString plainCaption(QString text) {
    return text.replace('&', "&&");
}

QPushButton* pushButton(const QString& objectName, const QString& text, Emphasis emphasis) {
    auto* button = new QPushButton(text);
    button->setObjectName(objectName);
    button->setProperty("primary", emphasis == Emphasis::Primary);
    return button;
}

void setEmphasis(QPushButton& button, Emphasis emphasis) {
    button.setProperty("primary", emphasis == Emphasis::Primary);
    button.setStyleSheet("* {}"); // Makes Qt apply the theme's rules again, and measure the button.
}

QPushButton* pushButton(QAction* action) {
    QPushButton* button = pushButton(action->objectName() + "Button", action->text());
    button->setToolTip(action->toolTip());
    button->setFocusPolicy(Qt::TabFocus); // After a click, a typed space must not press it again.
    button->setProperty("actionKey", action->shortcut());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

void setKey(QAbstractButton& button, const QKeySequence& key, const QString& purpose) {
    button.setShortcut(key);
    button.setToolTip(
        Tr::tr("%1 (%2)").arg(purpose.isEmpty() ? button.text() : purpose, key.toString(QKeySequence::NativeText)));
}

QToolButton* toolButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setObjectName(action->objectName());
    return button;
}

QKeySequence keyOf(const QAbstractButton& button) {
    return button.shortcut().isEmpty() ? button.property("actionKey").value<QKeySequence>() : button.shortcut();
}

QSplitter* splitter(const QString& objectName, Qt::Orientation orientation, const QWidgetList& parts,
                    const QList<int>& proportions) {
    auto* whole = new QSplitter(orientation);
    whole->setObjectName(objectName);
    whole->setChildrenCollapsible(false);
    whole->setHandleWidth(8);
    QList<int> sizes;
    for (int part = 0; part < parts.size(); ++part) {
        whole->addWidget(parts[part]);
        sizes << 1000 * proportions.value(part, 1);
    }
    whole->setSizes(sizes);
    const QString key = "layout/" + objectName;
    whole->restoreState(QSettings().value(key).toByteArray());
    QObject::connect(whole, &QSplitter::splitterMoved, whole,
                     [whole, key] { QSettings().setValue(key, whole->saveState()); });
    return whole;
}

QWidget* foldout(const QString& objectName, const QString& title, QWidget* content) {
    auto* whole = new QWidget;
    auto* toggle = new QToolButton;
    toggle->setObjectName(objectName);
    toggle->setText(title);
    toggle->setCheckable(true);
    toggle->setAutoRaise(true);
    toggle->setArrowType(Qt::RightArrow);
    toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* layout = new QVBoxLayout(whole);
    layout->setContentsMargins({});
    layout->addWidget(toggle);
    layout->addWidget(content);
    content->hide();
    QObject::connect(toggle, &QToolButton::toggled, content, [toggle, content](bool open) {
        toggle->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
        content->setVisible(open);
    });
    return whole;
}

} // namespace decant::ui
