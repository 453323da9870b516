#pragma once

#include "core/run/run_review.h"

namespace decant::run {

/// What `result` leaves of the decisions and signatures of `earlier`. A finding stays reported while it has the same
/// reads, and stays dismissed while it also has the same call, or is no longer listed. With `newSetup` every
/// signature lapses, and otherwise those whose content would change.
[[nodiscard]] review::CarryOver carryOverTo(const std::shared_ptr<const background::RunResult>& result,
                                            const ReviewedRun& earlier, bool newSetup);

} // namespace decant::run
