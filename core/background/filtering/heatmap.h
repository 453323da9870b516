#pragma once

#include "core/background/filtering/run_tables.h"

namespace decant::background {

enum class HeatmapTaxa {
    Key,    ///< The commonest in the run, the detected with the most reads, and those of the reportable list.
    Listed, ///< Those listed in any sample.
    Detected,
};

/// Samples by taxa. A cell's id is its sample times the number of taxa, plus its column.
struct RunHeatmap {
    std::vector<int> taxa;      ///< Of each column, as an index into the run's taxa. Common background comes first.
    std::vector<int> findings;  ///< By cell id, an index into its sample's findings; -1 where nothing was detected.
    std::vector<int> confirmed; ///< The ids of reportable calls that a diagnosis bears out.
    std::vector<int> unconfirmed;

    /// Absent for an empty cell, or an id that is none.
    [[nodiscard]] std::optional<FindingIndex> findingAt(int id) const;
};

/// A reportable organism that was detected in a sample whose diagnosis is known.
struct DiagnosedCall {
    int sample = 0;
    QString taxon; ///< Its key.
    bool confirmed = false;

    bool operator==(const DiagnosedCall&) const = default;
};

[[nodiscard]] RunHeatmap heatmapOf(const RunResult& result, HeatmapTaxa choice,
                                   const std::vector<DiagnosedCall>& diagnosed = {});

} // namespace decant::background
