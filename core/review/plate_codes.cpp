#include "core/review/plate_codes.h"

namespace decant::review {

const QStringList& codesOf(singlecell::Method) {
    static const QStringList codes{"extended", "published"};
    return codes;
}

const QStringList& codesOf(singlecell::Verdict) {
    static const QStringList codes{"clean", "warning", "contaminated", "too_small", "failed"};
    return codes;
}

const QStringList& codesOf(singlecell::Ground) {
    static const QStringList codes{"signature", "labels", "control", "rrna"};
    return codes;
}

const QStringList& codesOf(singlecell::CellChoice) {
    static const QStringList codes{"largest", "ambiguous", "target", "target_absent", "person"};
    return codes;
}

const QStringList& codesOf(singlecell::Decision) {
    static const QStringList codes{"keep", "review", "remove"};
    return codes;
}

const QStringList& codesOf(singlecell::Reason) {
    static const QStringList codes{
        "cell",    "unjudged",        "outlier",    "signature",     "weak_signature",     "rival_cell",
        "chimera", "rrna_gene",       "cell_label", "foreign_label", "only_label_foreign", "only_signature_foreign",
        "control", "not_chosen_cell", "person",     "unlike_rrna"};
    return codes;
}

const QStringList& codesOf(singlecell::rrna::Domain) {
    static const QStringList codes{"bacteria", "archaea"};
    return codes;
}

} // namespace decant::review
