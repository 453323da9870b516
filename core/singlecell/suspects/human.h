#pragma once

#include "core/singlecell/bases.h"
#include "core/singlecell/extended/classifier.h"

#include <functional>
#include <map>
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
    /// `contigs` are the cell's, and must have some tens of kilobases.
    explicit HumanOrCell(const std::vector<std::string_view>& contigs);

    /// The CpG ratio of a contig that is more like human DNA than nearly any piece of the cell as long; else nothing.
    [[nodiscard]] std::optional<double> cpgIfHuman(std::span<const Base> bases) const;

private:
    /// The log odds for each base, or 0 for what is plainly not human.
    [[nodiscard]] double scoreOf(std::span<const Base> bases) const;

    std::vector<float> m_logOdds;                   ///< Of a hexamer's last base, given those before it.
    std::map<int, double, std::greater<>> m_bounds; ///< By length, the score that the cell's pieces stay under.
};

/// Nothing for a contig that is too short, mostly simple repeats, or plainly not human.
[[nodiscard]] std::optional<HumanLikeness> humanLikeness(std::span<const Base> bases);

} // namespace decant::singlecell::suspects
