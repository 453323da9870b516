#pragma once

#include "core/io/sequences/assembly.h"
#include "core/numerics/progress.h"
#include "core/singlecell/rrna/naming.h"

#include <string>
#include <vector>

namespace decant::singlecell::rrna {

enum class Domain { Bacteria, Archaea };

/// A 16S rRNA gene, or a part of one.
struct Gene {
    int contig = 0;
    int start = 0; ///< On the forward strand, from 0.
    int end = 0;   ///< One past the last base.
    bool reverse = false;
    Domain domain = Domain::Bacteria; ///< The profile that fits it better.
    double bits = 0;                  ///< To one decimal.
    bool partial = false;             ///< It covers less than 80% of the profile.
    std::string sequence;             ///< In capitals, in the gene's own direction.
    NearestSequence nearest;

    bool operator==(const Gene&) const = default;
};

/// The 16S genes of an assembly, one for each locus, in order of contig and position. A gene is reported from a
/// quarter of the full length, or from 100 bases where the contig's end cuts it off. `progress` only cancels.
[[nodiscard]] std::vector<Gene> findGenes(const io::Assembly& assembly, const numerics::Progress& progress = {});

} // namespace decant::singlecell::rrna
