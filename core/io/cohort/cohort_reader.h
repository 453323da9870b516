#pragma once

#include "core/io/cohort/cohort_request.h"
#include "core/numerics/progress.h"

#include <memory>

namespace decant::io {

/// The content of a request's files, before any choice is applied. Defined in cohort_files.h.
struct CohortFiles;

/// The slow stage: reads the files, in parallel. Throws InputError, which may be an OpenQuestion.
[[nodiscard]] std::shared_ptr<const CohortFiles> readCohortFiles(const CohortRequest& request,
                                                                 const numerics::Progress& progress = {});

/// The quick stage, which touches no file: joins the chosen rows of the sheet to their counts by name.
/// Throws InputError, which may be an OpenQuestion. What is wrong with one library goes in its `faults` instead.
[[nodiscard]] Cohort joinCohort(const CohortFiles& files, const CohortRequest& request,
                                const numerics::Progress& progress = {});

/// Both stages.
[[nodiscard]] Cohort readCohort(const CohortRequest& request, const numerics::Progress& progress = {});

} // namespace decant::io
