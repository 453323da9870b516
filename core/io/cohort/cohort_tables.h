#pragma once

#include "core/io/cohort/cohort.h"
#include "core/io/output/table.h"

#include <memory>

namespace decant::io {

/// A row for each detection of each library that has counts, and one with no taxon for a blank.
[[nodiscard]] Table detectionTable(const std::shared_ptr<const Cohort>& cohort);

/// Row i is library i. Columns: sample state concentration total_reads taxa type input_mass run note.
[[nodiscard]] Table libraryTable(const std::shared_ptr<const Cohort>& cohort);

} // namespace decant::io
