#pragma once

#include "core/review/review.h"

namespace decant::ui {

/// The name that goes in the audit trail: the one in the settings, else the system account's.
[[nodiscard]] QString reviewerName();

/// The name in the settings; empty if there is none.
[[nodiscard]] QString storedReviewerName();
void setReviewerName(const QString& name);

/// Stores a name that somebody signed with, unless the settings have one.
void adoptReviewerName(const QString& name);

/// `who`, at this moment.
[[nodiscard]] review::Stamp stampNow(const QString& who = reviewerName());

} // namespace decant::ui
