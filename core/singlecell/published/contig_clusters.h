#pragma once

#include "core/io/sequences/assembly.h"
#include "core/singlecell/published/result.h"

#include <span>

namespace decant::singlecell::published {

/// Turns clusters of windows into clusters of contigs. Each contig moves whole to the cluster that holds most of its
/// windows, or in a tie to the one with more windows in all. Clusters of fewer than `outlierSize` bases are outliers.
/// `windows` are in the assembly's order, and `labels` has a cluster for each, numbered from 0.
[[nodiscard]] Clustering clusterContigs(const io::Assembly& assembly, std::span<const Window> windows,
                                        std::span<const int> labels, int outlierSize);

} // namespace decant::singlecell::published
