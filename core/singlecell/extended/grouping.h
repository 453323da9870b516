#pragma once

#include "core/singlecell/extended/constants.h"
#include "core/singlecell/extended/separation.h"
#include "core/singlecell/extended/survey.h"

namespace decant::singlecell::extended {

/// Clusters judged and joined into organisms.
struct Grouping {
    std::vector<Group> groups;      ///< The host's is first. Their bases, contigs and GC are left at zero.
    std::vector<Placement> contigs; ///< For the composition's contigs.
    StrongestCluster strongest;
};

[[nodiscard]] Grouping groupClusters(const Survey& survey, const FittedConstants& constants);

} // namespace decant::singlecell::extended
