#pragma once

#include "core/background/filtering/decontam.h"
#include "core/background/filtering/run_tables.h"
#include "ui/figures/background/finding_figure.h"

namespace decant::ui {

[[nodiscard]] QString driftTitle(const background::Drift& drift);

/// The run's controls among the training libraries of like input.
[[nodiscard]] Figure driftFigure(const background::Drift& drift);

/// decontam's two hypotheses for a taxon of `batch`. A point's id is its library.
[[nodiscard]] Figure frequencyFigure(const io::Cohort& batch, int taxon);

} // namespace decant::ui
