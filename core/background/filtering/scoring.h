#pragma once

#include "core/background/filtering/run_result.h"

namespace decant::background {

/// Scores one library at a time against a model.
class Scorer {
public:
    /// Keeps references to all three.
    Scorer(const Model& model, const io::Cohort& run, const FilterOptions& options);

    /// A library's findings, with the flags that depend on it alone. Where `sample` is invalid they are unscored.
    void score(const io::Library& library, SampleResult& sample) const;

private:
    /// What is known of a taxon of the run, or of the model, before any sample is looked at.
    struct Known {
        std::optional<int> fit;
        Tier tier = Tier::None;
    };

    [[nodiscard]] Grounds groundsOf(const Known& taxon) const;

    const Model& m_model;
    const io::Cohort& m_run;
    const FilterOptions& m_options;
    std::vector<Known> m_taxa;
    std::vector<std::pair<int, Known>> m_watched; ///< The model's taxa on the watchlist, by index into that.
};

} // namespace decant::background
