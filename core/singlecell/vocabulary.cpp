#include "core/singlecell/vocabulary.h"

namespace decant::singlecell {

io::Word wordOf(Method value) {
    switch (value) {
    case Method::Extended:
        return {"extended"};
    case Method::Published:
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
    }
    return {};
}

} // namespace decant::singlecell

namespace decant::singlecell::extended {

io::Word wordOf(Decision value) {
    switch (value) {
    case Decision::Keep:
        return {"keep"};
    case Decision::Review:
        return {"review"};
    case Decision::Remove:
        return {"remove"};
    }
    return {};
}

} // namespace decant::singlecell::extended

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
