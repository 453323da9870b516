#pragma once

#include "core/background/filtering/run_result.h"

namespace decant::background {

/// For each library, the index of the model that fits it. It is absent where none does, or where the library does not
/// state the lot or protocol that would decide between two. Of two for the same lot and protocol, the newer wins.
[[nodiscard]] std::vector<std::optional<int>> chooseModels(const Models& models, const io::Cohort& run,
                                                           const FilterOptions& options);

/// Empty if filterRun can go ahead with these models. Else the checks of the model that comes closest.
[[nodiscard]] std::vector<Check> blockingChecks(const Models& models, const io::Cohort& run,
                                                const FilterOptions& options);

/// The lots of samples that are invalid only because no model is of their lot, which a person could accept.
[[nodiscard]] QStringList lotsToAccept(const RunResult& result);

[[nodiscard]] bool hasBlank(const io::Cohort& run);

/// The unit in which to read bare concentrations. Absent where none of the models needs any.
[[nodiscard]] std::optional<io::ConcentrationUnit> concentrationUnitFor(const Models& models);

} // namespace decant::background
