#pragma once

#include "core/background/filtering/decontam.h"
#include "core/background/filtering/run_tables.h"
#include "ui/plots/figure.h"

namespace decant::ui {

/// A finding on its taxon's training plot, with the rest of the run. The id of a run's point is its sample; the
/// training libraries' ids follow those.
[[nodiscard]] Figure findingFigure(const std::shared_ptr<const background::RunResult>& result,
                                   background::FindingIndex index);

[[nodiscard]] QString driftTitle(const background::Drift& drift);

/// The run's controls among the training libraries of like input.
[[nodiscard]] Figure driftFigure(const background::Drift& drift);

/// decontam's two hypotheses for a taxon of `batch`. A point's id is its library.
[[nodiscard]] Figure frequencyFigure(const io::Cohort& batch, int taxon);

} // namespace decant::ui
