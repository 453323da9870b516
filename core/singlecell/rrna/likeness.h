#pragma once

#include "core/singlecell/rrna/search.h"

namespace decant::singlecell::rrna {

/// Whether two whole genes differ by more than the copies in one genome ever do.
[[nodiscard]] bool areOfTwoOrganisms(const Gene& first, const Gene& second);

} // namespace decant::singlecell::rrna
