#include "ui/filtering/release_actions.h"

#include "core/io/files/output_file.h"
#include "core/io/tr.h"
#include "core/run/specimen_results.h"
#include "core/specimen/release.h"
#include "ui/common/dialogs/file_dialogs.h"
#include "ui/report/letterhead.h"
#include "ui/report/pdf_writer.h"
#include "ui/report/specimen_report.h"

namespace decant::ui {

void askToRelease(AnalysisTab& tab, const run::RunDocument& document) {
    tab.whenSignaturesAreOnFile([&tab, &document] {
        const specimen::Release release =
            specimen::releaseOf(run::specimenResults(document.run().value(), document.withoutResult()));
        if (const std::optional<io::Problem> objection = release.objection()) {
            tab.problems().add({*objection}, io::Tone::Caution);
            return;
        }
        askFolder(&tab, Tr::tr("Choose the folder that the information system reads"),
                  [&tab, release](const QString& folder) {
                      tab.exportFolder(specimen::releasePlan(folder),
                                       [release, folder](io::FolderDraft& draft, const auto&) {
                                           specimen::writeRelease(draft, folder, release);
                                           return release.withheld;
                                       });
                  });
    });
}

void exportSpecimenReport(AnalysisTab& tab, const run::RunDocument& document, int library) {
    tab.whenSignaturesAreOnFile([&tab, &document, library] {
        const run::ReviewedRun& run = document.run().value();
        const specimen::Specimen& specimen = run.specimenOf(library);
        const Report report =
            specimenReport(run::specimenResult(run, specimen, document.withoutResult()), storedLetterhead());
        tab.exportFile(Tr::tr("Export PDF report"), specimen.name, {Tr::tr("PDF document (*.pdf)")},
                       [report](const QString& path) { writePdf(path, report); });
    });
}

} // namespace decant::ui
