#include "ui/window/report_export.h"

#include "core/io/tr.h"
#include "ui/common/dialogs/file_dialogs.h"
#include "ui/filtering/filtering_tab.h"
#include "ui/report/model_report.h"
#include "ui/report/plate_report.h"
#include "ui/report/report_files.h"
#include "ui/report/run_reports.h"
#include "ui/singlecell/single_cell_tab.h"
#include "ui/training/training_tab.h"

#include <QFileInfo>

namespace decant::ui {
namespace {

void exportOne(Tab& tab, const QString& name, const std::function<Report(const numerics::Progress&)>& make) {
    askSaveFile(
        &tab, Tr::tr("Export PDF report"), name, {Tr::tr("PDF document (*.pdf)")}, [&tab, make](const QString& path) {
            tab.writeExport({path}, [path, make](const auto& progress) { writeReport({path, make}, progress); });
        });
}

QString analysisName(const AnalysisTab& tab) {
    return tab.savedPath().isEmpty() ? tab.document().suggestedName() : QFileInfo(tab.savedPath()).fileName();
}

} // namespace

void exportReport(TrainingTab& tab) {
    if (const SharedModel model = tab.model()) {
        exportOne(tab, "model", [model](const auto& progress) { return modelReport(model, progress); });
    }
}

void exportReport(FilteringTab& tab, const QString& sample) {
    const std::optional<run::ReviewedRun>& shown = tab.reviewedRun();
    if (!shown) {
        return;
    }
    const review::AnalysisFile origin = tab.document().withoutResult();
    if (const auto index = static_cast<int>(tab.samples().indexOf(sample)); index >= 0) {
        exportOne(tab, sample, [run = *shown, index, origin](const auto&) { return sampleReport(run, index, origin); });
        return;
    }
    askFolder(&tab, Tr::tr("Choose a folder for the reports of the run and of each sample"),
              [&tab, run = *shown, origin](const QString& folder) {
                  const std::vector<ReportFile> files = runReportFiles(run, analysisName(tab), origin, folder);
                  tab.exportFolder(runReportPlan(folder, files), [files](io::FolderDraft& draft, const auto& progress) {
                      writeReports(draft, files, progress);
                      return std::vector<io::Problem>();
                  });
              });
}

void exportReport(SingleCellTab& tab, const QString& sample) {
    plate::CuratedPlate plate = tab.curated();
    std::erase_if(plate, [&](const auto& other) { return !sample.isEmpty() && other->name != sample; });
    const QString name = sample.isEmpty() ? analysisName(tab) : sample;
    exportOne(tab, sample.isEmpty() ? QString(name).remove(".decant") : sample,
              [plate, name, settings = tab.plate().settings, origin = tab.document().withoutResult()](const auto&) {
                  return plateReport(plate, settings, name, origin);
              });
}

} // namespace decant::ui
