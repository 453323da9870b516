#pragma once

#include "core/review/review.h"

#include <functional>

class QWidget;

namespace decant::ui {

struct Signing {
    QStringList samples;
    QString who;
    bool second = false;
};

/// Asks who signs what: the current sample or all, as first or second reviewer, whichever of these is still open.
/// `remark` says what is left open in the samples of a choice.
void askForSignature(QWidget* parent, const review::Review& review, const QStringList& samples, const QString& current,
                     const std::function<QString(const QStringList&)>& remark,
                     const std::function<void(const Signing&)>& then);

} // namespace decant::ui
