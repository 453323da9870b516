#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace decant::ui {

/// The name that goes in the audit trail; empty until somebody gives one.
[[nodiscard]] QString reviewerName();
void setReviewerName(const QString& name);

/// Calls `then` once there is a name, for which it asks if there is none.
void withReviewerName(QWidget* parent, const std::function<void()>& then);

} // namespace decant::ui
