#pragma once

#include "core/specimen/specimen_result.h"
#include "ui/report/report.h"

namespace decant::ui {

/// The report for the physician. Where the letterhead has no name, the model's laboratory stands in.
[[nodiscard]] Report specimenReport(const specimen::SpecimenResult& result, Letterhead letterhead);

} // namespace decant::ui
