#include "ui/report/report_files.h"

#include "core/background/model/model_file.h"
#include "core/io/files/file_kind.h"
#include "core/io/files/output_file.h"
#include "core/plate/plate_document.h"
#include "core/run/run_document.h"
#include "core/run/specimen_results.h"
#include "core/validation/dossier_file.h"
#include "ui/report/dossier_report.h"
#include "ui/report/letterhead.h"
#include "ui/report/model_report.h"
#include "ui/report/pdf_writer.h"
#include "ui/report/plate_report.h"
#include "ui/report/run_reports.h"
#include "ui/report/specimen_report.h"

#include <QDir>
#include <QFile>

namespace decant::ui {
namespace {

QStringList pathsOf(const std::vector<ReportFile>& files) {
    QStringList paths;
    for (const ReportFile& file : files) {
        paths << file.path;
    }
    return paths;
}

/// Whether Decant made this PDF, and no editor has added to it.
bool isOwnReport(const QString& path) {
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    constexpr char creator[] = "/Creator (\xfe\xff\0D\0e\0c\0a\0n\0t\0 ";
    return bytes.left(1024).contains(QByteArrayView(creator, sizeof(creator) - 1)) && bytes.count("%%EOF") == 1;
}

std::pair<std::vector<ReportFile>, io::FolderPlan> reportFilesOf(const QString& path, const QDir& folder,
                                                                 bool withAnnexes) {
    const auto alone = [&](const QString& name, const std::function<Report(const numerics::Progress&)>& make) {
        const std::vector<ReportFile> files{{folder.filePath(name), make}};
        return std::pair(files, io::FolderPlan{folder.path(), pathsOf(files)});
    };
    if (io::fileKind(path) == io::FileKind::Model) {
        const auto model = std::make_shared<const background::Model>(background::loadModel(path));
        return alone("model.pdf", [model](const auto& progress) { return modelReport(model, progress); });
    }
    if (io::fileKind(path) == io::FileKind::Dossier) {
        return alone("validation.pdf", [dossier = validation::loadDossier(path), path](const auto&) {
            return dossierReport(dossier, QFileInfo(path).completeBaseName(), storedLetterhead());
        });
    }
    const review::AnalysisFile analysis = review::readAnalysis(path);
    const QString name = QFileInfo(path).fileName();
    if (analysis.kind == review::AnalysisKind::Run) {
        run::RunDocument run;
        run.decoder()(analysis, path, {})();
        const std::vector<ReportFile> files =
            withAnnexes ? runReportFiles(run.requireRun(), name, run.withoutResult(), folder.path())
                        : specimenReportFiles(run.requireRun(), run.withoutResult(), folder.path());
        return {files, runReportPlan(folder.path(), files)};
    }
    const auto plate = std::make_shared<plate::PlateDocument>();
    plate->decoder()(analysis, path, {})();
    return alone("plate.pdf", [plate, name](const auto&) {
        return plateReport(plate->curated(), plate->plate().settings, name, plate->withoutResult());
    });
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
    const std::vector<ReportFile> specimens = specimenReportFiles(run, origin, folder);
    files.insert(files.end(), specimens.begin(), specimens.end());
    return files;
}

std::vector<ReportFile> specimenReportFiles(const run::ReviewedRun& run, const review::AnalysisFile& origin,
                                            const QString& folder) {
    const QDir place(folder);
    const auto shared = std::make_shared<const review::AnalysisFile>(origin);
    std::vector<ReportFile> files;
    std::vector<specimen::Specimen> specimens = run.specimens();
    std::erase_if(specimens, [](const specimen::Specimen& specimen) { return !specimen.isPatient; });
    QStringList names;
    for (const specimen::Specimen& specimen : specimens) {
        names << specimen.name;
    }
    const Letterhead letterhead = storedLetterhead();
    for (std::size_t index = 0; const QString& file : io::safeFileNames(names)) {
        files.push_back({place.filePath("specimens/" + file + ".pdf"),
                         [run, specimen = specimens[index++], shared, letterhead](const auto&) {
                             return specimenReport(run::specimenResult(run, specimen, *shared), letterhead);
                         }});
    }
    return files;
}

io::FolderPlan runReportPlan(const QString& folder, const std::vector<ReportFile>& files) {
    io::FolderPlan plan{folder, pathsOf(files), "reports"};
    // Decant 0.1.0 kept no list of what it wrote.
    const QDir samples(QDir(folder).filePath("samples"));
    for (const QString& name : samples.entryList({"*.pdf"}, QDir::Files | QDir::NoSymLinks)) {
        if (const QString path = samples.filePath(name); !plan.paths.contains(path) && isOwnReport(path)) {
            plan.paths << path;
        }
    }
    return plan;
}

void writeReport(const ReportFile& file, const numerics::Progress& progress) {
    const Report report = file.make(progress.part(0));
    progress.advance(0.5);
    writePdf(file.path, report, progress.part(0.5));
}

void writeReports(io::FolderDraft& draft, const std::vector<ReportFile>& files, const numerics::Progress& progress) {
    const numerics::Progress step = progress.part(1 / static_cast<double>(files.size()));
    for (const ReportFile& file : files) {
        draft.write(file.path, [&](const QString& path) { writeReport({path, file.make}, step); });
    }
}

QStringList writeReportsOfFile(const QString& path, const QString& folder, bool withAnnexes) {
    const auto [files, plan] = reportFilesOf(path, folder, withAnnexes);
    io::FolderDraft draft(plan, {path});
    writeReports(draft, files);
    draft.commit();
    return pathsOf(files);
}

} // namespace decant::ui
