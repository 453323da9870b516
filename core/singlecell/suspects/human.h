#pragma once

#include "core/singlecell/bases.h"
#include "core/singlecell/extended/classifier.h"

#include <optional>
#include <span>

namespace decant::singlecell::suspects {

/// How much a contig resembles human DNA.
struct HumanLikeness {
    double cpgRatio = 0;    ///< CpG against what its G and C lead one to expect. Human DNA has about a fifth.
    double repeatShare = 0; ///< The share of it in Alu, L1 and other common human repeats.
    extended::Features features;
};

/// Nothing for a contig that is too short, mostly simple repeats, or plainly not human.
[[nodiscard]] std::optional<HumanLikeness> humanLikeness(std::span<const Base> bases);

} // namespace decant::singlecell::suspects
