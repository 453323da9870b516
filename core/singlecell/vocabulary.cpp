#include "core/singlecell/vocabulary.h"

namespace decant::singlecell {

io::Word wordOf(ScreenMethod value) {
    switch (value) {
    case ScreenMethod::Extended:
        return {"extended"};
    case ScreenMethod::Published:
        return {"published"};
    }
    return {};
}

io::Word wordOf(Verdict value) {
    switch (value) {
    case Verdict::Clean:
        return {"clean"};
    case Verdict::Warning:
        return {"warning"};
    case Verdict::Contaminated:
        return {"contaminated"};
    case Verdict::TooSmall:
        return {"too_small"};
    case Verdict::Failed:
        return {"failed"};
    case Verdict::Control:
        return {"control"};
    }
    return {};
}

io::Word wordOf(Ground value) {
    switch (value) {
    case Ground::Signature:
        return {"signature"};
    case Ground::Labels:
        return {"labels"};
    case Ground::Control:
        return {"control"};
    case Ground::Rrna:
        return {"rrna"};
    case Ground::Suspects:
        return {"suspects"};
    case Ground::Wells:
        return {"wells"};
    }
    return {};
}

io::Word wordOf(CellChoice value) {
    switch (value) {
    case CellChoice::Largest:
        return {"largest"};
    case CellChoice::Ambiguous:
        return {"ambiguous"};
    case CellChoice::Target:
        return {"target"};
    case CellChoice::TargetAbsent:
        return {"target_absent"};
    case CellChoice::Person:
        return {"person"};
    case CellChoice::None:
        return {"none"};
    }
    return {};
}

io::Word wordOf(Reason value) {
    switch (value) {
    case Reason::Cell:
        return {"cell"};
    case Reason::Unjudged:
        return {"unjudged"};
    case Reason::Outlier:
        return {"outlier"};
    case Reason::Signature:
        return {"signature"};
    case Reason::WeakSignature:
        return {"weak_signature"};
    case Reason::RivalCell:
        return {"rival_cell"};
    case Reason::Chimera:
        return {"chimera"};
    case Reason::RrnaGene:
        return {"rrna_gene"};
    case Reason::CellLabel:
        return {"cell_label"};
    case Reason::ForeignLabel:
        return {"foreign_label"};
    case Reason::OnlyLabelForeign:
        return {"only_label_foreign"};
    case Reason::OnlySignatureForeign:
        return {"only_signature_foreign"};
    case Reason::Control:
        return {"control"};
    case Reason::NotChosenCell:
        return {"not_chosen_cell"};
    case Reason::Person:
        return {"person"};
    case Reason::UnlikeRrna:
        return {"unlike_rrna"};
    case Reason::ForeignRrna:
        return {"foreign_rrna"};
    case Reason::Human:
        return {"human"};
    case Reason::PhiX:
        return {"phix"};
    case Reason::Vector:
        return {"vector"};
    case Reason::Adapter:
        return {"adapter"};
    case Reason::Leak:
        return {"leak"};
    case Reason::Reagent:
        return {"reagent"};
    }
    return {};
}

io::Word wordOf(ContigDecision value) {
    switch (value) {
    case ContigDecision::Keep:
        return {"keep"};
    case ContigDecision::Review:
        return {"review"};
    case ContigDecision::Remove:
        return {"remove"};
    }
    return {};
}

io::Word wordOf(Certainty value) {
    switch (value) {
    case Certainty::Weak:
        return {"weak"};
    case Certainty::Likely:
        return {"likely"};
    case Certainty::Sure:
        return {"sure"};
    }
    return {};
}

} // namespace decant::singlecell

namespace decant::singlecell::rrna {

io::Word wordOf(Domain value) {
    switch (value) {
    case Domain::Bacteria:
        return {"bacteria"};
    case Domain::Archaea:
        return {"archaea"};
    }
    return {};
}

} // namespace decant::singlecell::rrna

namespace decant::singlecell::suspects {

io::Word wordOf(SuspectKind value) {
    switch (value) {
    case SuspectKind::Human:
        return {"human"};
    case SuspectKind::PhiX:
        return {"phix"};
    case SuspectKind::Vector:
        return {"vector"};
    case SuspectKind::Adapter:
        return {"adapter"};
    }
    return {};
}

} // namespace decant::singlecell::suspects

namespace decant::singlecell::wells {

io::Word wordOf(SharingKind value) {
    switch (value) {
    case SharingKind::Leak:
        return {"leak"};
    case SharingKind::Reagent:
        return {"reagent"};
    }
    return {};
}

} // namespace decant::singlecell::wells
