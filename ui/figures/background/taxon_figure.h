#pragma once

#include "core/background/model/taxon_profile.h"
#include "ui/plots/figure.h"

namespace decant::ui {

/// One taxon's RPM against the covariate in the training libraries, with its band of background, on logarithmic
/// axes. A marker's id is its library's index in Model::series. The title, note and description are the caller's.
[[nodiscard]] Figure taxonFigure(const background::Model& model, const background::TaxonProfile& profile);

/// Where a point of a profile, which is in log2, lies in such a figure.
[[nodiscard]] QPointF fromLog2(double x, double y);

/// A library's name, and its reads and RPM of a taxon of its cohort.
[[nodiscard]] QString readsCaption(const io::Library& library, int taxon);

} // namespace decant::ui
