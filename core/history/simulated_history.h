#pragma once

#include "core/example/simulated_libraries.h"
#include "core/numerics/progress.h"

namespace decant::history {

/// Filters the simulated runs against their own blanks and saves each in `folder`, signed but for the last two. An
/// analysis that is there already stays as it is.
void writeSimulatedHistory(const QString& folder, const example::SimulatedMonths& months = {},
                           const numerics::Progress& progress = {});

} // namespace decant::history
