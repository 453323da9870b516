#include "core/singlecell/taxonomy/label_source.h"

#include "core/io/files/input_file.h"
#include "core/io/tr.h"

#include <QDirIterator>
#include <QSet>

namespace decant::singlecell::taxonomy {
namespace {

/// The longest sample name that starts the file's name and ends at a word's end; else its folder's, if that is one.
QString sampleOfLabelFile(const QFileInfo& file, const QSet<QString>& samples) {
    const QString name = file.fileName();
    for (qsizetype end = name.size(); end > 0; --end) {
        if ((end == name.size() || !name[end].isLetterOrNumber()) && samples.contains(name.left(end))) {
            return name.left(end);
        }
    }
    return samples.contains(file.dir().dirName()) ? file.dir().dirName() : QString();
}

} // namespace

QStringList labelFilesIn(const QStringList& paths) {
    QStringList files;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            files << QFileInfo(*io::openInput(path)).absoluteFilePath();
            continue;
        }
        for (QDirIterator entries(path, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
            if (const QString file = entries.nextFileInfo().absoluteFilePath(); looksLikeLabels(file)) {
                files << file;
            }
        }
    }
    files.sort();
    files.removeDuplicates();
    return files;
}

LabelSource::LabelSource(const std::vector<io::AssemblyFile>& assemblies, const QStringList& labelPaths,
                         const KrakenOptions& kraken, int threads, const numerics::Progress& progress)
    : m_importing(!labelPaths.isEmpty()) {
    QSet<QString> samples;
    QStringList paths;
    for (const io::AssemblyFile& assembly : assemblies) {
        samples << assembly.sample;
        paths << assembly.path;
    }
    const QStringList files = labelFilesIn(labelPaths);
    for (const QString& file : files) {
        const bool onlyPair = files.size() == 1 && assemblies.size() == 1;
        m_files[onlyPair ? assemblies.front().sample : sampleOfLabelFile(QFileInfo(file), samples)] << file;
    }
    if (kraken.database.isEmpty()) {
        return;
    }
    try {
        if (m_importing) {
            m_tree.emplace(kraken.database);
        } else {
            m_classified = runKraken(paths, kraken, threads, progress);
        }
    } catch (const io::InputError& error) {
        m_problem = error.problem();
    }
}

Labelling LabelSource::label(const QString& sample, const io::Assembly& assembly,
                             const numerics::Progress& progress) const {
    if (!m_importing) {
        const auto found = m_classified.find(assembly.source.sha256);
        return {found == m_classified.end() ? std::nullopt : std::optional(*found), m_problem};
    }
    const QStringList files = m_files.value(sample);
    if (files.size() != 1) {
        const QString what = files.isEmpty()
                                 ? Tr::tr("No file of taxon labels has the name of sample %1.").arg(sample)
                                 : Tr::tr("Several files of taxon labels have the name of sample %1.").arg(sample);
        return {{}, io::Problem{{}, {}, what, Tr::tr("Give one, named like %1.kraken or %1.tsv.").arg(sample)}};
    }
    try {
        Labelling labelling = importLabels(files.first(), assembly, m_tree ? &*m_tree : nullptr, progress);
        return {std::move(labelling.labels), m_problem ? m_problem : labelling.problem};
    } catch (const io::InputError& error) {
        return {{}, error.problem()};
    }
}

} // namespace decant::singlecell::taxonomy
