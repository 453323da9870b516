#pragma once

#include "core/numerics/progress.h"
#include "core/singlecell/wells/layout.h"
#include "core/singlecell/wells/sharing.h"
#include "core/singlecell/wells/sketch.h"

namespace decant::singlecell::wells {

struct SketchedWell {
    QString sample;
    PlateWell place;
    const Sketch* sketch = nullptr;
};

/// What the other wells say about one.
struct WellComparison {
    std::vector<Sharing> sharings;    ///< In order of contig.
    std::vector<float> controlShares; ///< For each contig, the share of it that the controls hold. May be empty.
};

/// Compares each well with all others, on the caller's oneTBB arena. The result does not depend on the threads.
[[nodiscard]] std::vector<WellComparison> compareWells(const std::vector<SketchedWell>& plate,
                                                       const numerics::Progress& progress = {});

} // namespace decant::singlecell::wells
