#include "core/plate/plate_folder.h"

#include "core/io/files/output_file.h"
#include "core/io/output/tsv_writer.h"
#include "core/io/tr.h"
#include "core/plate/plate_export.h"
#include "core/plate/plate_tables.h"
#include "core/review/analysis_file.h"
#include "core/singlecell/taxonomy/label_source.h"

#include <QDir>

#include <algorithm>
#include <mutex>

namespace decant::plate {
namespace {

void writeSummaryAndAnalysis(const Plate& plate, const QString& out) {
    review::saveAnalysis(plateAnalysisPath(out), review::newAnalysis(review::AnalysisKind::Plate, plateToJson(plate)));
    io::writeTsv(plateSummaryPath(out), plateTable(curate(plate)));
}

/// An earlier run's files would pass for the results of a sample that has now failed.
void removeSampleFolder(const QString& folder) {
    for (const QString& file : sampleFiles(folder)) {
        QFile::remove(file);
    }
    QDir().rmdir(folder);
}

Plate readPlateToMerge(const QString& path) {
    const review::AnalysisFile analysis = review::readAnalysis(path);
    if (!analysis.review.trail().empty()) {
        throw io::InputError({path,
                              {},
                              Tr::tr("This analysis holds decisions, which merging would leave behind."),
                              Tr::tr("Merge the results of screening first, and review the merged plate.")});
    }
    return plateFromJson(analysis.result, path);
}

} // namespace

Plate screenIntoFolder(const QStringList& paths, const singlecell::Settings& settings, const QString& out,
                       const numerics::Progress& progress, const std::function<void(const CuratedSample&)>& finished) {
    const QStringList assemblies = io::findAssemblies(paths);
    const std::vector<io::AssemblyFile> files = io::nameAssemblies(assemblies);
    QStringList names;
    for (const io::AssemblyFile& file : files) {
        names << file.sample;
    }
    const QStringList folders = sampleFolders(out, names);
    QStringList outputs{plateSummaryPath(out), plateAnalysisPath(out)};
    for (const QString& folder : folders) {
        outputs << sampleFiles(folder);
    }
    io::protectInputs(outputs, assemblies + singlecell::taxonomy::labelFilesIn(settings.labelFiles) +
                                   QStringList{settings.control});
    review::protectDecisions(plateAnalysisPath(out));

    Plate plate{settings, std::vector<singlecell::Sample>(files.size())};
    std::mutex telling;
    const auto write = [&](int index, const singlecell::Sample& sample, const io::Assembly& assembly) {
        plate.samples[index] = sample;
        const SharedCuration curated = curate(sample);
        if (sample.screening->failure) {
            removeSampleFolder(folders[index]);
        } else {
            writeSampleFolder(folders[index], curated, assembly);
        }
        if (finished) {
            const std::lock_guard lock(telling);
            finished(*curated);
        }
    };
    singlecell::screenBatch(files, settings, write, progress);
    writeSummaryAndAnalysis(plate, out);
    return plate;
}

Plate mergeIntoFolder(const QStringList& analyses, const QString& out) {
    Plate merged;
    QStringList inputs;
    QHash<QString, singlecell::SharedScreening> screenings; // By the assembly's path.
    for (const QString& given : analyses) {
        const QString path = QFileInfo(given).isDir() ? plateAnalysisPath(given) : given;
        Plate part = readPlateToMerge(path);
        inputs << path << inputsOf(part);
        part.settings.labelFiles.clear();
        if (!screenings.isEmpty() && part.settings != merged.settings) {
            throw io::InputError({path,
                                  {},
                                  Tr::tr("This plate was screened with other options than %1.").arg(inputs.first()),
                                  Tr::tr("Screen all assemblies with the same options.")});
        }
        merged.settings = part.settings;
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
    io::protectInputs({plateSummaryPath(out), plateAnalysisPath(out)}, inputs);
    writeSummaryAndAnalysis(merged, out);
    return merged;
}

QStringList foldersOfOtherRuns(const Plate& plate, const QString& out) {
    QStringList names;
    for (const singlecell::Sample& sample : plate.samples) {
        names << sample.name;
    }
    // Where letter case is ignored, a sample may have been written into a folder of another spelling.
    const auto spelling = [](const QString& folder) { return QFileInfo(folder).canonicalFilePath(); };
    QStringList own = sampleFolders(out, names);
    std::transform(own.begin(), own.end(), own.begin(), spelling);
    QStringList others = QDir(out).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    others.removeIf([&](const QString& name) {
        const QString folder = QDir(out).filePath(name);
        return own.contains(spelling(folder)) || !QFileInfo::exists(sampleFiles(folder).first());
    });
    return others;
}

std::vector<io::Problem> problemsOf(const Plate& plate) {
    std::vector<io::Problem> problems;
    for (const singlecell::Sample& sample : plate.samples) {
        for (const auto& problem : {sample.screening->failure, sample.screening->labelProblem}) {
            if (problem && std::find(problems.begin(), problems.end(), *problem) == problems.end()) {
                problems.push_back(*problem);
            }
        }
    }
    return problems;
}

} // namespace decant::plate
