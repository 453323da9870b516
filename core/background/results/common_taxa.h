#pragma once

#include "core/background/filtering/run_result.h"
#include "core/io/output/table.h"

namespace decant::background {

/// What RunResult::commonTaxa holds, once the findings have their results.
[[nodiscard]] std::vector<CommonTaxon> commonTaxaOf(const RunResult& result);

/// Names them for the run, in a sentence or two. Empty where there are none.
[[nodiscard]] QString commonTaxaSummary(const RunResult& result);

/// A row for each of them. Columns: taxid name pattern patients detected indeterminate blanks median_reads most_reads.
[[nodiscard]] io::Table commonTaxaTable(const std::shared_ptr<const RunResult>& result);

} // namespace decant::background
