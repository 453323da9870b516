#pragma once

#include "core/background/filtering/run_result.h"

/// What the rules that explain findings have in common. docs/results-method.md gives the rules and their constants.
namespace decant::background {

/// A finding this many times above what a source would give is not explained by it.
inline constexpr double clearExcess = 10;

/// A taxon that is detected in this many patients of a run is a possible outbreak.
inline constexpr int fewestInAnOutbreak = 3;

/// From this many reads, an explanation that a true infection could mimic makes a finding indeterminate, and no less.
inline constexpr qint64 weakReads = 100;

/// Offers an explanation, which is taken if it weakens the result. `certain` is whether it would fold the finding,
/// which it does not do to a watchlist organism.
void explain(Finding& finding, const Explanation& explanation, bool certain);

/// Whether an explanation could still change the finding's result.
[[nodiscard]] bool isOpenToExplanation(const Finding& finding);

/// A sample's finding of a taxon, while its findings are in the order of their taxa; null where it has none.
[[nodiscard]] const Finding* findingIn(const SampleResult& sample, int taxon);

/// A number that the taxa of one genus share, and one that those of one family share; -1 where that is not known.
struct Kin {
    int genus = -1;
    int family = -1;

    [[nodiscard]] bool isRelatedTo(const Kin& other) const {
        return (genus >= 0 && genus == other.genus) || (family >= 0 && family == other.family);
    }
};

/// One for each taxon.
[[nodiscard]] std::vector<Kin> kinOfTaxa(const io::Cohort& run);

} // namespace decant::background
