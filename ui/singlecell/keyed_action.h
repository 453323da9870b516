#pragma once

#include "core/io/tr.h"

#include <QAction>
#include <QWidget>

#include <functional>

namespace decant::ui {

/// Gives `owner` an action whose key, if it has one, works all over the page and is named in its tooltip.
inline QAction* addKeyedAction(QWidget& owner, const QString& objectName, const QString& text, const QString& tip,
                               const QKeySequence& key, const std::function<void()>& run) {
    auto* action = new QAction(text, &owner);
    action->setObjectName(objectName);
    action->setShortcut(key);
    action->setToolTip(key.isEmpty() ? tip : Tr::tr("%1 (%2)").arg(tip, key.toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, &owner, run);
    owner.addAction(action);
    return action;
}

} // namespace decant::ui
