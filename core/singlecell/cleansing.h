#pragma once

#include "core/singlecell/clusters.h"
#include "core/singlecell/extended/separation.h"
#include "core/singlecell/verdict.h"

namespace decant::singlecell {

using extended::Decision;

/// The evidence that settled a verdict.
enum class Ground { Signature, Labels, Control, Rrna };

/// How the cell was told from the other clusters.
enum class CellChoice { Largest, Ambiguous, Target, TargetAbsent, Person };

/// Why a contig has its decision.
enum class Reason {
    Cell,
    Unjudged,
    Outlier,
    Signature,
    WeakSignature,
    RivalCell,
    Chimera,
    RrnaGene,
    CellLabel,
    ForeignLabel,
    OnlyLabelForeign,
    OnlySignatureForeign,
    Control,
    NotChosenCell,
    Person,
    UnlikeRrna,
};

struct Call {
    Decision decision = Decision::Keep;
    Reason reason = Reason::Cell;

    bool operator==(const Call&) const = default;
};

/// The verdict on an assembly, and what to do with each contig.
struct Cleansing {
    Verdict verdict = Verdict::Failed;
    std::optional<double> confidence; ///< Of the signature's verdict. Absent where other evidence changed it.
    Ground ground = Ground::Signature;
    Clusters clusters;
    int cell = 0; ///< A cluster, unless there are none.
    CellChoice cellChoice = CellChoice::Largest;
    std::vector<Call> calls; ///< In the assembly's order.

    bool operator==(const Cleansing&) const = default;
};

/// Weighs signature, labels, 16S genes and control against each other. Reads all of `screening` but its cleansing.
/// The cell is cluster `chosenCell`, else the largest whose label matches `targetTaxon`, else the largest of all.
/// The clusters do not depend on which is the cell.
[[nodiscard]] Cleansing cleanse(const Screening& screening, const QString& targetTaxon = {},
                                std::optional<int> chosenCell = {});

/// Whether over half of a cluster's bases are in contigs that match the no-template control.
[[nodiscard]] bool isMostlyInControl(const Screening& screening, const Clusters& clusters, int cluster);

/// Turns to `review` each removal of a contig with a 16S gene that rests on composition alone. rRNA genes have a
/// signature of their own, so they often stand apart from the genome that they belong to.
void spareRrnaContigs(const Screening& screening, std::vector<Call>& calls);

} // namespace decant::singlecell
