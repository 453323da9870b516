#pragma once

#include "core/io/counts/count_batch.h"
#include "core/io/sheet/sample_sheet.h"

namespace decant::io {

struct CohortFiles {
    CountBatch counts;
    std::vector<SampleSheet> sheets; ///< One for each worksheet; none without a sample sheet.
    std::vector<SourceFile> sources; ///< Of the counts, the sample sheet and the names.
};

} // namespace decant::io
