#pragma once

#include "core/background/comparison/agreement.h"
#include "core/background/comparison/ordination.h"
#include "ui/plots/figure.h"

/// The figures that set groups of libraries, or two models, side by side.
namespace decant::ui {

/// PCoA with a shape for each group, and PERMANOVA in its note. With `shadeByInput` colour shows the input mass, or
/// else the concentration, instead of the group. A marker's id is its index in Ordination::points.
[[nodiscard]] Figure ordinationFigure(const background::Ordination& ordination, bool shadeByInput = false);

/// Each taxon's occurrences in one model against the other. A marker's id is its index in ModelComparison::taxa.
[[nodiscard]] Figure sharingFigure(const std::shared_ptr<const background::ModelComparison>& comparison);

/// Both models' points and lines for one of ModelComparison::taxa.
[[nodiscard]] Figure bothRegressionsFigure(const std::shared_ptr<const background::ModelComparison>& comparison,
                                           int row);

} // namespace decant::ui
