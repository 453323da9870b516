#include "core/plate/plate_folder.h"

#include "core/io/output/tsv_writer.h"
#include "core/io/tr.h"
#include "core/plate/plate_document.h"
#include "core/plate/plate_tables.h"
#include "core/review/analysis_file.h"
#include "core/singlecell/taxonomy/label_source.h"

#include <QDir>

#include <algorithm>
#include <mutex>

namespace decant::plate {
namespace {

review::AnalysisFile readAnalysisToMerge(const QString& path) {
    review::AnalysisFile analysis = review::readAnalysis(path);
    if (!analysis.review.trail().empty()) {
        throw io::InputError({path,
                              {},
                              Tr::tr("This analysis holds decisions, which merging would leave behind."),
                              Tr::tr("Merge the results of screening first, and review the merged plate.")});
    }
    return analysis;
}

/// Whether the samples are wells now that they are together, or were taken for wells when they were apart.
bool formsPlate(const Plate& plate) {
    return std::ranges::any_of(singlecell::wells::layOut(namesOf(plate), plate.settings.sheet),
                               [](const auto& well) { return well.has_value(); }) ||
           std::ranges::any_of(plate.samples, [](const auto& sample) { return sample.screening->well.has_value(); });
}

} // namespace

io::FolderPlan plateFolderPlan(const QString& out, const QStringList& samples) {
    io::FolderPlan plan{out, {plateSummaryPath(out)}};
    for (const QString& folder : sampleFolders(out, samples)) {
        plan.paths << sampleFiles(folder);
    }
    return plan;
}

void writeSummary(io::FolderDraft& draft, const QString& out, const CuratedPlate& plate) {
    draft.write(plateSummaryPath(out), [&](const QString& path) { io::writeTsv(path, plateTable(plate)); });
}

Plate screenIntoFolder(const QStringList& paths, const singlecell::Settings& settings, const QString& out,
                       const numerics::Progress& progress, const std::function<void(const CuratedSample&)>& finished) {
    const QStringList assemblies = io::findAssemblies(paths);
    const std::vector<io::AssemblyFile> files = io::nameAssemblies(assemblies);
    QStringList names;
    for (const io::AssemblyFile& file : files) {
        names << file.sample;
    }
    const QStringList folders = sampleFolders(out, names);
    io::FolderPlan plan = plateFolderPlan(out, names);
    plan.paths << plateAnalysisPath(out);
    io::FolderDraft draft(plan, assemblies + singlecell::taxonomy::labelFilesIn(settings.labelFiles) +
                                    QStringList{settings.control, settings.sheet.path});
    review::protectDecisions(plateAnalysisPath(out));

    std::mutex telling;
    const auto write = [&](int index, const singlecell::Sample& sample, const io::Assembly& assembly) {
        const SharedCuration curated = curate(sample);
        if (!sample.screening->failure) {
            writeSampleFolder(draft, folders[index], curated, assembly);
        }
        if (finished) {
            const std::lock_guard lock(telling);
            finished(*curated);
        }
    };
    PlateDocument document;
    document.setExecutor(review::atOnce(progress));
    document.setObserver(write);
    document.setSettings(settings);
    document.take({assemblies});
    writeSummary(draft, out, document.curated());
    review::saveAnalysis(plateAnalysisPath(out), document.snapshot()(), draft);
    return document.plate();
}

Plate mergeIntoFolder(const QStringList& analyses, const QString& out) {
    Plate merged;
    review::AnalysisFile whole = review::newAnalysis(review::AnalysisKind::Plate, {});
    whole.created = {};
    whole.program.clear();
    QStringList inputs;
    QHash<QString, singlecell::SharedScreening> screenings; // By the assembly's path.
    for (const QString& given : analyses) {
        const QString path = QFileInfo(given).isDir() ? plateAnalysisPath(given) : given;
        const review::AnalysisFile analysis = readAnalysisToMerge(path);
        whole.created = std::max(whole.created, analysis.created);
        whole.program = review::joinedPrograms(whole.program, analysis.program);
        Plate part = plateFromJson(analysis.result, path);
        inputs << path << inputsOf(part);
        part.settings.labelFiles.clear();
        if (!screenings.isEmpty() && part.settings != merged.settings) {
            throw io::InputError({path,
                                  {},
                                  Tr::tr("This plate was screened with other options than %1.").arg(inputs.first()),
                                  Tr::tr("Screen all assemblies with the same options.")});
        }
        merged.settings = part.settings;
        merged.qualities.insert(merged.qualities.end(), part.qualities.begin(), part.qualities.end());
        for (const singlecell::Sample& sample : part.samples) {
            const io::SourceFile& source = sample.screening->source;
            const singlecell::SharedScreening other = screenings.value(source.path, sample.screening);
            if (other->source != source || other->labels != sample.screening->labels) {
                throw io::InputError({path,
                                      {},
                                      Tr::tr("Two analyses hold different versions of %1.").arg(source.path),
                                      Tr::tr("Leave out the older one.")});
            }
            screenings.insert(source.path, sample.screening);
        }
    }
    for (const io::AssemblyFile& file : io::nameAssemblies(screenings.keys())) {
        merged.samples.push_back({file.sample, screenings[file.path]});
    }
    const bool compares = formsPlate(merged);
    io::FolderPlan plan =
        compares ? plateFolderPlan(out, namesOf(merged)) : io::FolderPlan{out, {plateSummaryPath(out)}};
    plan.paths << plateAnalysisPath(out);
    io::FolderDraft draft(plan, inputs);
    review::protectDecisions(plateAnalysisPath(out));
    if (compares) {
        const QStringList folders = sampleFolders(out, namesOf(merged));
        const std::vector<singlecell::Sample> apart = merged.samples;
        compareAgain(apart, merged.settings,
                     [&](int index, const singlecell::Sample& sample, const io::Assembly& assembly) {
                         merged.samples[index] = sample;
                         if (!sample.screening->failure) {
                             writeSampleFolder(draft, folders[index], curate(sample), assembly);
                         }
                     });
    }
    writeSummary(draft, out, curate(merged));
    whole.result = plateToJson(merged);
    review::saveAnalysis(plateAnalysisPath(out), whole, draft);
    return merged;
}

QStringList foldersOfOtherRuns(const Plate& plate, const QString& out) {
    // Where letter case is ignored, a sample may have been written into a folder of another spelling.
    const auto spelling = [](const QString& folder) { return QFileInfo(folder).canonicalFilePath(); };
    QStringList own = sampleFolders(out, namesOf(plate));
    std::transform(own.begin(), own.end(), own.begin(), spelling);
    QStringList others = QDir(out).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    others.removeIf([&](const QString& name) {
        const QString folder = QDir(out).filePath(name);
        return own.contains(spelling(folder)) || !QFileInfo::exists(sampleFiles(folder).first());
    });
    return others;
}

} // namespace decant::plate
