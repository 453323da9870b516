#include "ui/singlecell/submission_dialog.h"

#include "core/io/tr.h"
#include "core/plate/plate_words.h"
#include "core/plate/submission.h"
#include "ui/common/dialogs/dialogs.h"
#include "ui/common/dialogs/file_dialogs.h"
#include "ui/common/look/widgets.h"
#include "ui/singlecell/single_cell_tab.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSpinBox>

namespace decant::ui {

void askToSubmit(SingleCellTab& tab) {
    const plate::CuratedPlate samples = tab.curated();
    plate::CuratedPlate accepted;
    int undecided = 0;
    qint64 reviewBases = 0;
    for (const plate::SharedCuration& sample : samples) {
        if (sample->isCell() && sample->acceptance == plate::Acceptance::Accepted) {
            accepted.push_back(sample);
            reviewBases += sample->underReview.bases;
        } else if (sample->isCell() && sample->acceptance != plate::Acceptance::Rejected) {
            ++undecided;
        }
    }
    auto* form = new QFormLayout;
    form->addRow(
        plainLabel(Tr::tr("Accepted cells: %1. Not decided, and left out: %2.").arg(accepted.size()).arg(undecided),
                   TextRole::Heading));
    form->addRow(plainLabel(
        accepted.empty()
            ? Tr::tr("Accept the cells that you want first.")
            : Tr::tr("Each accepted cell gets a FASTA file with its adapters trimmed, and a row in genomes.tsv.")));
    for (const io::Problem& doublets : plate::doubletRemarks(accepted)) {
        form->addRow(plainLabel(doublets.text()));
    }
    auto* length = new QSpinBox;
    length->setObjectName("leastLength");
    length->setRange(1, 1'000'000);
    length->setValue(plate::SubmissionOptions().leastLength);
    form->addRow(Tr::tr("Shortest contig (bp)"), length);
    auto* review =
        new QCheckBox(Tr::tr("Include the contigs that are still to review (%1)").arg(plate::basesText(reviewBases)));
    review->setObjectName("withReview");
    review->setChecked(!plate::SubmissionOptions().withoutReview);
    form->addRow(review);
    const auto write = [&tab, samples, length, review] {
        const plate::SubmissionOptions options{length->value(), !review->isChecked()};
        askFolder(&tab, Tr::tr("Export the genomes to"), [&tab, samples, options](const QString& folder) {
            const plate::Submission submission(samples, options, folder, tab.document().movedAssemblies());
            tab.exportFolder(submission.plan(),
                             [submission](io::FolderDraft& draft, const numerics::Progress& progress) {
                                 return submission.write(draft, progress);
                             });
        });
    };
    askForm(&tab, Tr::tr("Genomes for submission"), form, Tr::tr("Choose a folder…"), write,
            [any = !accepted.empty()] { return any; });
}

} // namespace decant::ui
