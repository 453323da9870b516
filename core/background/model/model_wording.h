#pragma once

#include "core/background/model/model.h"

namespace decant::background {

/// How a taxon is modelled, or why the regression does not model it, in whole sentences.
[[nodiscard]] QString explanationOf(const TaxonModel& fit, const Model& model);

/// How good the model is, in a sentence.
[[nodiscard]] QString crossValidationSummary(const Model& model);

/// A taxon's label, marked where its species is unresolved.
[[nodiscard]] QString displayName(const io::Taxon& taxon);

[[nodiscard]] QString denominatorName(io::Denominator denominator);

/// The unit of the model's covariate; empty for a ratio.
[[nodiscard]] QString covariateUnit(const Model& model);

/// What follows "scaled by", such as "the spike-in".
[[nodiscard]] QString scaleName(Covariate covariate);

/// Such as "Library concentration (pM)".
[[nodiscard]] QString covariateTitle(const Model& model);

/// The laboratory and the reagent lot, as far as they are stated; empty where neither is.
[[nodiscard]] QString modelTitle(const Model& model);

} // namespace decant::background
