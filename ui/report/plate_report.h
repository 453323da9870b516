#pragma once

#include "core/plate/plate_curation.h"
#include "core/review/analysis_file.h"
#include "ui/report/report.h"

namespace decant::ui {

/// The map, what is still to review, every sample in a table, what was removed, and the plots that show a second
/// organism. A plate of one sample lists its removed contigs, and names no other sample of `origin`'s trail.
[[nodiscard]] Report plateReport(const plate::CuratedPlate& plate, const singlecell::Settings& settings,
                                 const QString& name, const review::AnalysisFile& origin);

} // namespace decant::ui
