#pragma once

#include "core/background/filtering/run_result.h"
#include "core/io/output/table.h"

namespace decant::background {

/// A taxon that many patients of a run hold above the reagent background, or that comes with their community.
struct CommonTaxon {
    int taxon = 0;    ///< Index into the run's taxa.
    int patients = 0; ///< Those whose call is not background: the detected, the indeterminate and the explained.
    int detected = 0;
    int indeterminate = 0;
    int blanks = 0; ///< The negative controls that hold it.
    double medianReads = 0;
    qint64 mostReads = 0;

    /// False where it is detected in three patients, or in half of those that hold it, as in an outbreak.
    bool likeContamination = false;
};

/// Those unlike contamination first, then the most widespread.
[[nodiscard]] std::vector<CommonTaxon> commonTaxaOf(const RunResult& result);

/// Names them for the run, in a sentence or two. Empty where there are none.
[[nodiscard]] QString commonTaxaSummary(const RunResult& result);

/// Row i is `taxa[i]`. Columns: taxid name pattern patients detected indeterminate blanks median_reads most_reads.
[[nodiscard]] io::Table commonTaxaTable(const std::shared_ptr<const RunResult>& result, std::vector<CommonTaxon> taxa);

} // namespace decant::background
