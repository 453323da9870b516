#pragma once

#include "core/run/run_review.h"

namespace decant::run {

/// What `after`, which has no decisions yet, leaves of the decisions and signatures of `earlier`. A finding stays
/// reported as detected while it has the same reads. Any other decision on it also needs the same call and answer,
/// though a dismissal stays where it is no longer listed. With `newSetup` every signature lapses, and otherwise those
/// whose content would change.
[[nodiscard]] review::CarryOver carryOverTo(const ReviewedRun& after, const ReviewedRun& earlier, bool newSetup);

} // namespace decant::run
