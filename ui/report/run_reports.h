#pragma once

#include "core/review/analysis_file.h"
#include "core/run/run_review.h"
#include "ui/report/report.h"

namespace decant::ui {

/// One sample's report, for a patient's record. It names no other patient, nor any input file, whose name might.
[[nodiscard]] Report sampleReport(const run::ReviewedRun& run, int sample, const review::AnalysisFile& origin);

[[nodiscard]] Report runReport(const run::ReviewedRun& run, const QString& name, const review::AnalysisFile& origin);

} // namespace decant::ui
