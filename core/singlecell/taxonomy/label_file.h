#pragma once

#include "core/io/input_error.h"
#include "core/io/sequences/assembly.h"
#include "core/numerics/progress.h"
#include "core/singlecell/taxonomy/labels.h"

namespace decant::singlecell::taxonomy {

class TaxonTree;

struct Labelling {
    std::optional<Labels> labels;
    std::optional<io::Problem> problem; ///< Why there are none, or why they are of little use.
};

/// Whether a file starts as Kraken's per-sequence output or a table of two columns does.
[[nodiscard]] bool looksLikeLabels(const QString& path);

/// Reads Kraken 2's per-sequence output, or a table of contig and taxon with or without a header. `tree` may be null.
/// Throws io::InputError for any other file, and for one that belongs to another assembly.
[[nodiscard]] Labelling importLabels(const QString& path, const io::Assembly& assembly, const TaxonTree* tree,
                                     const numerics::Progress& progress = {});

} // namespace decant::singlecell::taxonomy
