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

/// Tells human DNA from one cell's, which takes far less sequence than telling it from any microbe's.
class HumanOrCell {
public:
    /// `contigs` are the cell's.
    explicit HumanOrCell(const std::vector<std::string_view>& contigs);

    [[nodiscard]] bool isHuman(std::span<const Base> bases) const;

private:
    std::vector<float> m_logOdds; ///< Of a hexamer's last base, given those before it.
};

/// Nothing for a contig that is too short, mostly simple repeats, or plainly not human.
[[nodiscard]] std::optional<HumanLikeness> humanLikeness(std::span<const Base> bases);

} // namespace decant::singlecell::suspects
