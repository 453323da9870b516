#pragma once

#include "core/plate/plate_curation.h"

namespace decant::plate {

/// Whether a sample has a decision in force or a signature.
[[nodiscard]] bool isReviewed(const QString& sample, const review::Review& review);

/// What new screenings leave of the review of the `earlier` ones of the same names.
/// docs/review-reference.md lists it.
/// Every signature of those samples lapses.
[[nodiscard]] review::CarryOver carryOverTo(const std::vector<singlecell::Sample>& samples, const CuratedPlate& earlier,
                                            const review::Review& review);

} // namespace decant::plate
