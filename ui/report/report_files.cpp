#include "ui/report/report_files.h"

#include "core/background/model/model_file.h"
#include "core/io/files/file_kind.h"
#include "core/io/files/output_file.h"
#include "core/run/run_export.h"
#include "ui/report/model_report.h"
#include "ui/report/pdf_writer.h"
#include "ui/report/plate_report.h"
#include "ui/report/run_reports.h"

#include <QDir>

namespace decant::ui {
namespace {

std::vector<ReportFile> reportFilesOf(const QString& path, const QDir& folder) {
    if (io::fileKind(path) == io::FileKind::Model) {
        const auto model = std::make_shared<const background::Model>(background::loadModel(path));
        return {{folder.filePath("model.pdf"), [model](const auto& progress) { return modelReport(model, progress); }}};
    }
    const review::AnalysisFile analysis = review::readAnalysis(path);
    const QString name = QFileInfo(path).fileName();
    if (analysis.kind == review::AnalysisKind::Run) {
        return runReportFiles(run::reviewedRunOf(analysis, path), name, analysis, folder.path());
    }
    return {{folder.filePath("plate.pdf"), [analysis, name, path](const auto&) {
                 const plate::Plate plate = plate::plateFromJson(analysis.result, path);
                 return plateReport(plate::curate(plate, analysis.review), plate.settings, name, analysis);
             }}};
}

} // namespace

std::vector<ReportFile> runReportFiles(const run::ReviewedRun& run, const QString& name,
                                       const review::AnalysisFile& origin, const QString& folder) {
    const QDir place(folder);
    std::vector<ReportFile> files{
        {place.filePath("run.pdf"), [=](const auto&) { return runReport(run, name, origin); }}};
    const auto shared = std::make_shared<const review::AnalysisFile>(origin);
    for (int sample = 0; const QString& file : io::safeFileNames(run.names())) {
        files.push_back({place.filePath("samples/" + file + ".pdf"),
                         [run, sample, shared](const auto&) { return sampleReport(run, sample, *shared); }});
        ++sample;
    }
    return files;
}

QStringList pathsOf(const std::vector<ReportFile>& files) {
    QStringList paths;
    for (const ReportFile& file : files) {
        paths << file.path;
    }
    return paths;
}

void writeReports(const std::vector<ReportFile>& files, const numerics::Progress& progress) {
    const numerics::Progress half = progress.part(0.5 / static_cast<double>(files.size()));
    for (const ReportFile& file : files) {
        const Report report = file.make(half.part(0));
        half.advance(1);
        writePdf(file.path, report, half);
    }
}

QStringList writeReportsOfFile(const QString& path, const QString& folder) {
    const std::vector<ReportFile> files = reportFilesOf(path, folder);
    io::protectInputs(pathsOf(files), {path});
    writeReports(files);
    return pathsOf(files);
}

} // namespace decant::ui
