#pragma once

#include "core/io/output/table.h"
#include "core/singlecell/published/profiles.h"

namespace decant::singlecell::published {

// Tables with a row for each window. They refer to their arguments, which must outlive them.

/// contig, start, end, x, y.
[[nodiscard]] io::Table planeTable(const io::Assembly& assembly, const std::vector<Window>& windows,
                                   const numerics::Plane& plane);

/// contig, start, end, and the frequency of each k-mer.
[[nodiscard]] io::Table profileTable(const io::Assembly& assembly, const Profiles& profiles, int kmerLength);

} // namespace decant::singlecell::published
