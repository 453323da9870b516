#pragma once

#include "core/singlecell/cleansing.h"

namespace decant::singlecell {

/// The reference-free verdict and clusters of whichever method screened the sample. It has no calls.
[[nodiscard]] Cleansing signatureVerdict(const Screening& screening);

/// The reference-free calls, which remove nothing unless the assembly is `contaminated`, on any evidence. `cell` is a
/// cluster of signatureVerdict().
[[nodiscard]] std::vector<ContigCall> signatureCalls(const Screening& screening, int cell, bool contaminated);

} // namespace decant::singlecell
