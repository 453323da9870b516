#pragma once

#include "core/io/sequences/assembly.h"
#include "core/numerics/progress.h"
#include "core/singlecell/bases.h"
#include "core/singlecell/extended/classifier.h"
#include "core/singlecell/verdict.h"

/// What turns up in assemblies of any organism, and is recognised with no database.
namespace decant::singlecell::suspects {

enum class SuspectKind { Human, PhiX, Vector, Adapter };

/// A contig that is mostly one of the usual suspects.
struct Suspicion {
    int contig = 0;
    SuspectKind kind = SuspectKind::Human;
    Certainty certainty = Certainty::Sure;
    double share = 0;       ///< Of the contig, in the reference; without a reference, in human repeats.
    QString reference;      ///< The one that matches most. Empty for human DNA that is known by its composition.
    double probability = 0; ///< For that, as is the next. Zero for a scrap that was only told from the cell.
    double cpgRatio = 0;

    bool operator==(const Suspicion&) const = default;
};

/// An adapter or primer in a contig.
struct AdapterMatch {
    int contig = 0;
    BaseSpan span; ///< Near an end of the contig, it reaches that end.
    QString name;  ///< As in UniVec.

    bool operator==(const AdapterMatch&) const = default;
};

/// Both in order of contig and position. A contig has one suspicion at most, and its adapters do not overlap.
struct SuspectFindings {
    std::vector<Suspicion> suspicions;
    std::vector<AdapterMatch> adapters;

    bool operator==(const SuspectFindings&) const = default;
};

/// `progress` only cancels.
[[nodiscard]] SuspectFindings findSuspects(const io::Assembly& assembly, const extended::Classifier& human,
                                           const numerics::Progress& progress = {});

} // namespace decant::singlecell::suspects
