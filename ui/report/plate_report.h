#pragma once

#include "core/plate/plate_curation.h"
#include "core/review/analysis_file.h"
#include "ui/report/report.h"

namespace decant::ui {

/// Every sample in a table, and a section for each that is not clean or that a person changed. A plate of one sample
/// always has its section, and names no other sample of `origin`'s trail.
[[nodiscard]] Report plateReport(const plate::CuratedPlate& plate, const singlecell::Settings& settings,
                                 const QString& name, const review::AnalysisFile& origin);

} // namespace decant::ui
