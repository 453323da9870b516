#pragma once

#include "core/background/training/count_model.h"

#include <functional>

/// How the level of a contaminant in blanks carries over to another library.
namespace decant::background {

/// A library's load may be this high even where no blank's was.
inline constexpr double highestBlankLoad = 4;

/// The covariates that half of the blanks have, the best first. The last is None.
[[nodiscard]] std::vector<Covariate> covariatesOf(const std::vector<const io::Library*>& blanks);

/// The most abundant of the taxa that half of the blanks hold, as indices into Model::taxa.
[[nodiscard]] std::vector<int> regularsOf(const Model& model);

/// The median ratio of a library's reads of the regulars to what the blanks predict. No one infection moves it.
/// Absent where the regulars are too few for that.
[[nodiscard]] std::optional<double> blankLoadOf(const Model& model, const std::vector<int>& regulars,
                                                const Exposure& library,
                                                const std::function<qint64(int fit)>& readsOfFit);

} // namespace decant::background
