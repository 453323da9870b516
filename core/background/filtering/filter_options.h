#pragma once

#include "core/background/model/model.h"
#include "core/background/watchlist/watchlist.h"

namespace decant::background {

enum class Method { Extended, Published };

inline constexpr qint64 defaultMinimumReads = 1'000'000;
inline constexpr qint64 defaultDirtyBlankReads = 100;

inline constexpr qint64 defaultReadThreshold = 3;

/// The fewest reads at which an organism of a class can be detected.
struct ReadThreshold {
    io::OrganismClass organisms = io::OrganismClass::Unknown;
    qint64 reads = defaultReadThreshold;
};

/// What a laboratory sets once, for all of its runs.
struct LabSettings {
    qint64 minimumReads = defaultMinimumReads;       ///< A sample with fewer total reads cannot be negative.
    qint64 dirtyBlankReads = defaultDirtyBlankReads; ///< A blank with this many reads of a finding is dirty.
    std::vector<io::TaxonName> positiveControl;      ///< The organisms that a positive control must show.
    std::optional<io::TaxonName> internalControl;    ///< A patient sample without it is `invalid`.
    Watchlist watchlist = defaultWatchlist();
    std::vector<ReadThreshold> thresholds; ///< For the classes that differ from the default.

    [[nodiscard]] qint64 thresholdFor(io::OrganismClass organisms) const;
};

/// A person's consent to score a run of other reagent lots than the model's.
struct LotAcceptance {
    QStringList lots;
    QString person;
    QString reason;
};

struct FilterOptions {
    Method method = Method::Extended;
    LabSettings laboratory;
    Workflow workflow; ///< What a person says of the run, beside what its files state.
    std::optional<LotAcceptance> acceptance;

    /// Their negative controls join this run's: in the test for drift, or as the background where there is no model.
    /// A result keeps those controls, and nothing else of these runs.
    std::vector<io::Cohort> earlierRuns;
};

} // namespace decant::background
