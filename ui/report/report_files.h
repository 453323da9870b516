#pragma once

#include "core/io/output/folder_draft.h"
#include "core/numerics/progress.h"
#include "core/review/analysis_file.h"
#include "core/run/run_review.h"
#include "ui/report/report.h"

namespace decant::ui {

/// A PDF to write. Its content is put together only then, so that a run's reports are never all in memory.
struct ReportFile {
    QString path;
    std::function<Report(const numerics::Progress&)> make;
};

/// run.pdf, in samples/ an annex for each library, and specimenReportFiles.
[[nodiscard]] std::vector<ReportFile> runReportFiles(const run::ReviewedRun& run, const QString& name,
                                                     const review::AnalysisFile& origin, const QString& folder);

/// In specimens/ a report for each patient's specimen.
[[nodiscard]] std::vector<ReportFile> specimenReportFiles(const run::ReviewedRun& run,
                                                          const review::AnalysisFile& origin, const QString& folder);

/// These files, in place of all reports that Decant wrote of an earlier run in `folder`.
[[nodiscard]] io::FolderPlan runReportPlan(const QString& folder, const std::vector<ReportFile>& files);

void writeReports(io::FolderDraft& draft, const std::vector<ReportFile>& files,
                  const numerics::Progress& progress = {});
void writeReport(const ReportFile& file, const numerics::Progress& progress = {});

/// Writes all reports of a saved model, analysis or dossier into `folder`, and returns their paths. Throws
/// io::InputError.
/// With `withAnnexes` false, a run gets only its specimens' reports.
QStringList writeReportsOfFile(const QString& path, const QString& folder, bool withAnnexes = true);

} // namespace decant::ui
