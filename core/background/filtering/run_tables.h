#pragma once

#include "core/background/filtering/run_result.h"
#include "core/io/output/table.h"

namespace decant::background {

/// A place in RunResult::samples and in that sample's findings.
struct FindingIndex {
    int sample = 0;
    int finding = 0;

    bool operator==(const FindingIndex&) const = default;
};

/// The findings of one sample or of all, in reading order.
[[nodiscard]] std::vector<FindingIndex> findingsOf(const RunResult& result, std::optional<int> sample = {});

/// A row for each of `rows`. Columns: sample taxid name reads rpm expected_rpm z basis call flags reads_needed section
/// reason strains distinct_minimizers related result explained_by.
[[nodiscard]] io::Table callsTable(const std::shared_ptr<const RunResult>& result, std::vector<FindingIndex> rows);

/// Row i is sample i. Columns: sample status reasons reason_codes type concentration input_mass total_reads load
/// result background.
[[nodiscard]] io::Table samplesTable(const std::shared_ptr<const RunResult>& result);

/// For each scored sample, or for one, the reads that each watchlist organism needs to be reported. With
/// `onlyAboveOne`, organisms of which a single read would be are left out. Columns: sample taxid name tier
/// reads_needed.
[[nodiscard]] io::Table readsNeededTable(const std::shared_ptr<const RunResult>& result, std::optional<int> sample,
                                         bool onlyAboveOne);

/// What the run must share with its model. Columns: item outcome model run.
[[nodiscard]] io::Table checksTable(const std::vector<Check>& checks);

/// The same for every model that the run used, with the column background.
[[nodiscard]] io::Table checksTable(const RunResult& result);

/// The identity of every model that the run used, or the names of its blanks. Columns: item value.
[[nodiscard]] io::Table modelsTable(const RunResult& result, bool withHashes = true);

/// The method, the laboratory's settings, the run's verdicts and its inputs, one fact a row. Columns: item value.
[[nodiscard]] io::Table runFactsTable(const RunResult& result);

} // namespace decant::background
