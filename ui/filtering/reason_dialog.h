#pragma once

#include "core/run/run_review.h"

class QWidget;

namespace decant::ui {

class AnalysisTab;

/// Gives findings a standing as one step of undo. Where that needs a reason, it names the findings and offers the
/// laboratory's reasons. `then`, if given, is called once the decisions are recorded.
void askToDecide(AnalysisTab& tab, const run::ReviewedRun& run, const std::vector<background::FindingIndex>& findings,
                 run::Standing standing, const std::function<void()>& then = {});

} // namespace decant::ui
