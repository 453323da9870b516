#pragma once

#include "core/review/plate_curation.h"
#include "core/review/run_review.h"

/// What a reviewer should know before signing these samples. It is empty where nothing is left open.
namespace decant::review {

[[nodiscard]] QString signingRemark(const ReviewedRun& run, const QStringList& samples);
[[nodiscard]] QString signingRemark(const CuratedPlate& plate, const QStringList& samples);

} // namespace decant::review
