#pragma once

#include "core/io/sequences/assembly.h"
#include "core/numerics/progress.h"
#include "core/singlecell/published/options.h"
#include "core/singlecell/published/result.h"

namespace decant::singlecell::published {

/// Looks for contamination as Lux et al. 2016 do. Runs on the caller's oneTBB arena, with the same result on any number
/// of threads. Any assembly has a result, even an empty one. Throws io::InputError for options that objectionTo()
/// refuses, or that would cut this assembly into more windows than fit in memory.
[[nodiscard]] PublishedResult analyse(const io::Assembly& assembly, const Options& options = {},
                                      const numerics::Progress& progress = {}, Purpose purpose = Purpose::Deciding);

} // namespace decant::singlecell::published
