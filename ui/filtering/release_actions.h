#pragma once

#include "core/run/run_document.h"
#include "ui/common/frame/analysis_tab.h"

/// What leaves the laboratory. Each asks where it should go, once a file holds every signature.
namespace decant::ui {

/// The signed patients' results, for an information system.
void askToRelease(AnalysisTab& tab, const run::RunDocument& document);

/// The physician's report of the specimen that this library, a patient's, belongs to.
void exportSpecimenReport(AnalysisTab& tab, const run::RunDocument& document, int library);

} // namespace decant::ui
