#pragma once

#include "core/singlecell/cleansing.h"

namespace decant::singlecell {

/// The reference-free verdict and clusters of whichever method screened the sample. It has no calls.
[[nodiscard]] Cleansing signatureVerdict(const Screening& screening);

/// The reference-free calls. `cell` is a cluster of signatureVerdict().
[[nodiscard]] std::vector<Call> signatureCalls(const Screening& screening, int cell);

} // namespace decant::singlecell
