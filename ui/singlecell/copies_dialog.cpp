#include "ui/singlecell/copies_dialog.h"

#include "core/io/tr.h"
#include "core/plate/plate_words.h"
#include "core/plate/sequence_copies.h"
#include "ui/common/dialogs/dialogs.h"
#include "ui/common/look/widgets.h"
#include "ui/common/tables/table_view.h"
#include "ui/singlecell/single_cell_tab.h"

#include <QDialog>
#include <QSet>
#include <QVBoxLayout>

namespace decant::ui {
namespace {

void askToRemoveCopies(SingleCellTab& tab, const std::vector<plate::SequenceCopy>& copies) {
    if (copies.empty()) {
        tab.announce(Tr::tr("No well keeps this sequence."));
        return;
    }
    QSet<QString> wells;
    singlecell::Tally size;
    int fitting = 0;
    for (const plate::SequenceCopy& copy : copies) {
        wells << copy.sample->name;
        size.add(copy.sample->screening->contigs[copy.contig]);
        fitting += copy.sample->calls[copy.contig].reason == singlecell::Reason::Cell ? 1 : 0;
    }
    auto* form = new QVBoxLayout;
    form->addWidget(plainLabel(
        Tr::tr("To remove from %n well(s): %1", nullptr, static_cast<int>(wells.size())).arg(plate::tallyText(size)),
        TextRole::Heading));
    if (fitting > 0) {
        form->addWidget(plainLabel(
            Tr::tr("Contigs among them that fit their cell: %1. Cells of one species share their own DNA too.")
                .arg(fitting)));
    }
    auto* table = new TableView("copies", Tr::tr("Contigs"));
    table->setTable(plate::copyTable(copies));
    form->addWidget(table, 1);
    const QString title = Tr::tr("Remove from every well");
    QDialog* dialog = askForm(&tab, title, form, Tr::tr("Remove"),
                              [&tab, title, copies] { tab.decide(title, plate::removeCopies(copies)); });
    resizeWithinScreen(*dialog, {820, 460});
    tab.serveExports(*dialog);
}

} // namespace

void askToRemoveEverywhere(SingleCellTab& tab, const plate::SharedCuration& sample, const std::vector<int>& contigs) {
    tab.jobs().run(
        {Tr::tr("Looking for the sequence in every well…")},
        [sample, contigs, all = tab.curated(), moved = tab.document().movedAssemblies()](
            const numerics::Progress& progress) { return plate::findCopies(all, sample, contigs, moved, progress); },
        [&tab](const std::vector<plate::SequenceCopy>& copies) { askToRemoveCopies(tab, copies); });
}

} // namespace decant::ui
