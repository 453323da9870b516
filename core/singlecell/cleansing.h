#pragma once

#include "core/singlecell/clusters.h"
#include "core/singlecell/extended/separation.h"
#include "core/singlecell/verdict.h"

namespace decant::singlecell {

/// The evidence that settled a verdict.
enum class Ground { Signature, Labels, Control, Rrna, Suspects, Wells };

/// How the cell was told from the other clusters. None is for an assembly of nothing but contaminants.
enum class CellChoice { Largest, Ambiguous, Target, TargetAbsent, Person, None };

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
    ForeignRrna,
    Human,
    PhiX,
    Vector,
    Adapter,
    Leak,
    Reagent,
};

struct ContigCall {
    ContigDecision decision = ContigDecision::Keep;
    Reason reason = Reason::Cell;

    bool operator==(const ContigCall&) const = default;
};

/// The verdict on an assembly, and what to do with each contig.
struct Cleansing {
    Verdict verdict = Verdict::Failed;
    std::optional<double> confidence; ///< Of the signature's verdict. Absent where other evidence changed it.
    Ground ground = Ground::Signature;
    Clusters clusters; ///< In falling order of bases, and then one for each known source, such as human DNA.
    int cell = 0;      ///< A cluster, unless there are none.
    CellChoice cellChoice = CellChoice::Largest;
    std::vector<ContigCall> calls; ///< In the assembly's order.

    /// Changes the verdict on other evidence than the signature's.
    void overturn(Verdict other, Ground otherGround);

    /// Turns a clean verdict into a warning.
    void doubt(Ground otherGround);

    bool operator==(const Cleansing&) const = default;
};

/// Weighs all the evidence. Reads all of `screening` but its cleansing. The cell is cluster `chosenCell`, else the
/// largest whose label or 16S gene matches the well's target or `targetTaxon`, else the largest that has no known
/// source. The clusters do not depend on which is the cell.
[[nodiscard]] Cleansing cleanse(const Screening& screening, const QString& targetTaxon = {},
                                std::optional<int> chosenCell = {});

/// Whether what `calls` leave is still two genomes: rivals that nobody has chosen between, or many genes twice over.
[[nodiscard]] bool isUnseparatedDoublet(const Screening& screening, const std::vector<ContigCall>& calls);

/// Whether over half of a cluster's bases are in contigs that match the no-template control.
[[nodiscard]] bool isMostlyInControl(const Screening& screening, const Clusters& clusters, int cluster);

} // namespace decant::singlecell
