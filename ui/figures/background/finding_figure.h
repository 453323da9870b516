#pragma once

#include "core/background/filtering/run_tables.h"
#include "ui/plots/figure.h"

#include <memory>

namespace decant::ui {

/// A finding beside what its result was compared with: the background, the other libraries, its companions or the rest
/// of its own library. The id of a point that is a library of the run is its sample; other ids follow those.
[[nodiscard]] Figure findingFigure(const std::shared_ptr<const background::RunResult>& result,
                                   background::FindingIndex index);

} // namespace decant::ui
