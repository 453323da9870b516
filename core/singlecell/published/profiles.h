#pragma once

#include "core/io/sequences/assembly.h"
#include "core/numerics/point_cloud.h"
#include "core/numerics/progress.h"
#include "core/singlecell/published/options.h"
#include "core/singlecell/published/result.h"

namespace decant::singlecell::published {

struct Profiles {
    std::vector<Window> windows;
    numerics::PointCloud frequencies; ///< For each window, the shares of KmerCounter's columns.
};

/// Cuts an assembly into windows and counts their k-mers. A window without an unambiguous k-mer is left out.
/// Throws io::InputError for options that objectionTo() refuses, and for more than 150,000 windows (fewer at k > 4).
[[nodiscard]] Profiles profilesOf(const io::Assembly& assembly, const Options& options,
                                  const numerics::Progress& progress = {}, Purpose purpose = Purpose::Deciding);

} // namespace decant::singlecell::published
