#pragma once

#include "core/background/training/count_model.h"

namespace decant::background {

/// Finds the reads in training libraries that no reagent would give.
class CarryOverTest {
public:
    /// `libraries` are the model's, with their loads.
    CarryOverTest(const Model& model, std::span<const Exposure> libraries);

    /// Takes such reads out of one taxon's, which are one for each library.
    [[nodiscard]] CarryOverSign takeOut(std::vector<double>& reads) const;

private:
    [[nodiscard]] bool keepsTo(const std::vector<int>& run, const std::vector<double>& reads) const;
    [[nodiscard]] bool ignoresDilution(const std::vector<double>& reads) const;
    void capLoneBlank(std::vector<double>& reads) const;

    ModelKind m_kind;
    std::vector<double> m_reach;          ///< Of each library: the reads that one unit of a reagent's taxon gives.
    std::vector<int> m_byReach;           ///< The libraries, from the least reach to the most.
    std::vector<std::vector<int>> m_runs; ///< The libraries of each run.
};

} // namespace decant::background
