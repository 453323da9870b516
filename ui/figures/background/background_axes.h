#pragma once

#include "core/background/comparison/ordination.h"
#include "ui/plots/figure.h"

/// Axes and titles that the figures of models and of runs share.
namespace decant::ui {

/// Short enough for an axis: "S. capitis", "alphaherpesvirus 1". Hovering gives the whole name.
[[nodiscard]] QString axisName(const io::Taxon& taxon);

void setSpeciesTitle(Figure& figure, const io::Taxon& taxon);

/// An empty figure on the first two axes of a PCoA.
[[nodiscard]] Figure ordinationPlane(const QString& title, const background::Ordination& ordination);

} // namespace decant::ui
