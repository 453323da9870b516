#pragma once

#include "core/singlecell/rrna/search.h"

namespace decant::singlecell::rrna {

/// The gene's phylum, or nothing if it is too short or too far from every named sequence to tell.
[[nodiscard]] QString phylumOf(const Gene& gene);

/// Whether two whole genes differ by more than the copies in one genome ever do, or parts are of different phyla.
[[nodiscard]] bool areOfTwoOrganisms(const Gene& first, const Gene& second);

} // namespace decant::singlecell::rrna
