#pragma once

#include "core/numerics/progress.h"
#include "core/singlecell/wells/word_index.h"

namespace decant::singlecell::wells {

/// How much of one contig another well has. Blocks are stretches of about 1 kb, and count only where the well has
/// them in a contig that is not minor.
struct Holding {
    WordHolder holder; ///< Its contig is the one that has most.
    int words = 0;
    double share = 0;
    int similarBlocks = 0;
    int identicalBlocks = 0;
};

/// Finds who else has a contig's sequence. One for each thread.
class HoldingSearch {
public:
    HoldingSearch(const WordIndex& index, int wells);

    /// For each well but `own` that shares some words.
    [[nodiscard]] std::vector<Holding> holdingsOf(const SketchedContig& contig, int own);

private:
    struct RunningHolding {
        Holding holding;
        int lead = 0; ///< Of its contig over the well's others (Boyer and Moore's vote).
        int block = -1;
        int wordsInBlock = 0;
    };

    const WordIndex& m_index;
    std::vector<RunningHolding> m_running; ///< By well.
};

/// Which wells hold the same organism, or a near relative. It is judged without the minor contigs, and short ones
/// count for little, so that what leaks or comes with the reagents does not make two wells kin.
class PlateKinship {
public:
    PlateKinship(const std::vector<const Sketch*>& sketches, const WordIndex& index,
                 const numerics::Progress& progress);

    /// Near enough that any of one's contigs might be found in the other.
    [[nodiscard]] bool areOneStrain(int first, int second) const;

    /// Near enough that conserved genes might be, as within a genus.
    [[nodiscard]] bool areRelated(int first, int second) const;

private:
    struct SharedBlocks {
        float all = 0;
        std::vector<float> similar; ///< By the other well, as is the next.
        std::vector<float> identical;
    };

    [[nodiscard]] bool share(int first, int second, std::vector<float> SharedBlocks::*kind) const;

    std::vector<SharedBlocks> m_wells;
    std::vector<bool> m_related; ///< A row for each well.
};

} // namespace decant::singlecell::wells
