#pragma once

#include "core/background/comparison/ordination.h"
#include "core/background/watchlist/watchlist.h"
#include "ui/plots/figure.h"

/// Axes and titles that the figures of models and of runs share.
namespace decant::ui {

/// Its whole name; for a virus, the one that a report gives it, such as "HSV-1".
[[nodiscard]] QString axisName(const io::Taxon& taxon, const background::Watchlist& watchlist);

void setSpeciesTitle(Figure& figure, const io::Taxon& taxon);

/// An empty figure on the first two axes of a PCoA.
[[nodiscard]] Figure ordinationPlane(const QString& title, const background::Ordination& ordination);

} // namespace decant::ui
