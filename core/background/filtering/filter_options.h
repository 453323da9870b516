#pragma once

#include "core/background/model/model.h"
#include "core/background/watchlist/watchlist.h"

#include <QJsonObject>

namespace decant::background {

enum class Method { Extended, Published };

inline constexpr qint64 defaultMinimumReads = 1'000'000;
inline constexpr qint64 defaultDirtyBlankReads = 100;

/// What a laboratory sets once, for all of its runs.
struct LabSettings {
    qint64 minimumReads = defaultMinimumReads;       ///< A patient sample with fewer total reads is `caution`.
    qint64 dirtyBlankReads = defaultDirtyBlankReads; ///< A blank with this many reads of a finding is dirty.
    std::vector<io::TaxonName> positiveControl;      ///< The organisms that a positive control must show.
    std::optional<io::TaxonName> internalControl;    ///< A patient sample without it is `invalid`.
    Watchlist watchlist = defaultWatchlist();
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
    std::vector<io::Cohort> earlierRuns; ///< Their negative controls join this run's in the test for drift.
};

[[nodiscard]] QJsonObject toJson(const LabSettings& settings);
[[nodiscard]] LabSettings labSettingsFromJson(const QJsonValue& json);

} // namespace decant::background
