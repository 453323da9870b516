#include "core/io/sequences/assembly_files.h"

#include "core/io/files/decompress.h"
#include "core/io/natural_order.h"

#include <QDir>
#include <QHash>
#include <QMap>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace decant::io {
namespace {

QRegularExpression endingIn(const QString& extensions) {
    return QRegularExpression(R"((?<=.)(\.()" + extensions + R"())(\.(gz|bgz|bz2|xz|zip))*$)",
                              QRegularExpression::CaseInsensitiveOption);
}

QString withoutExtensions(const QString& path) {
    static const QRegularExpression extensions = endingIn("(fasta|fna|fa)\\.txt|fasta|fastq|contigs?|[a-z]{2,4}|bz2");
    return QFileInfo(path).fileName().remove(extensions);
}

/// The one assembly among the many FASTA files that SPAdes and MEGAHIT leave, if the folder is theirs.
QString finalContigsIn(const QDir& folder) {
    const bool spades = folder.exists("spades.log") || folder.exists("before_rr.fasta");
    const bool megahit = folder.exists("intermediate_contigs");
    if (!spades && !megahit) {
        return {};
    }
    const QStringList found = folder.entryList({spades ? "contigs.fasta*" : "*.contigs.fa*"}, QDir::Files, QDir::Name);
    return found.isEmpty() ? QString() : folder.absoluteFilePath(found.first());
}

void collectAssemblies(const QDir& folder, QSet<QString>& visited, QStringList& found) {
    const bool ownResults = folder.exists("removed.fasta") && folder.exists("contigs.tsv");
    if (ownResults || visited.contains(folder.canonicalPath())) {
        return;
    }
    visited << folder.canonicalPath();
    if (const QString contigs = finalContigsIn(folder); !contigs.isEmpty()) {
        found << contigs;
        return;
    }
    // System lists broken links, whose samples must not go missing without a word.
    const auto kinds = QDir::Files | QDir::Dirs | QDir::System | QDir::NoDotAndDotDot;
    for (const QFileInfo& entry : folder.entryInfoList(kinds, QDir::Name)) {
        if (entry.isDir()) {
            collectAssemblies(QDir(entry.absoluteFilePath()), visited, found);
        } else if ((entry.isFile() || !entry.exists()) && !entry.fileName().startsWith('.') &&
                   looksLikeAssembly(entry.absoluteFilePath())) {
            found << entry.absoluteFilePath();
        }
    }
}

/// The nearest folder above `path` whose name is not that of the same folder of all `namesakes`.
QString tellingFolder(const QString& path, const QStringList& namesakes) {
    for (int up = 2; up <= path.count('/'); ++up) {
        const QString folder = path.section('/', -up, -up);
        if (std::any_of(namesakes.begin(), namesakes.end(),
                        [&](const QString& other) { return other.section('/', -up, -up) != folder; })) {
            return folder;
        }
    }
    return {};
}

/// The names that a file may take, best first. The last is its path, which is unique.
QStringList candidateNames(const QString& path, const QStringList& namesakes) {
    const QString stem = withoutExtensions(path);
    const QString file = QFileInfo(path).fileName();
    const QString folder = tellingFolder(path, namesakes);
    return folder.isEmpty() ? QStringList{stem, file, path}
                            : QStringList{stem, folder, folder + '_' + stem, folder + '_' + file, path};
}

} // namespace

bool looksLikeAssembly(const QString& path) {
    static const QRegularExpression nucleotides = endingIn("fasta|fa|fna|fas|fsa");
    static const QRegularExpression genesOrGraphs = endingIn("faa|ffn|frn|pep|fastg|tbl");
    static const QRegularExpression firstRecord(R"(\A\x{feff}?\s*>[^\r\n]*\s+[ACGTNacgtn]{10})");
    return path.contains(nucleotides) ||
           (!path.contains(genesOrGraphs) && QString::fromUtf8(peekDecompressed(path, 4096)).contains(firstRecord));
}

QStringList assembliesIn(const QString& folder) {
    QSet<QString> visited;
    QStringList found;
    collectAssemblies(QDir(folder), visited, found);
    return found;
}

QStringList findAssemblies(const QStringList& paths) {
    QStringList found;
    for (const QString& path : paths) {
        const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
        const QStringList inside = QFileInfo(absolute).isDir() ? assembliesIn(absolute) : QStringList();
        found << (inside.isEmpty() ? QStringList{absolute} : inside);
    }
    found.removeDuplicates();
    return found;
}

std::vector<AssemblyFile> nameAssemblies(QStringList paths) {
    paths.removeDuplicates();
    QHash<QString, QStringList> namesakes;
    for (const QString& path : paths) {
        namesakes[withoutExtensions(path)] << path;
    }
    std::vector<QStringList> candidates;
    for (const QString& path : paths) {
        candidates.push_back(candidateNames(path, namesakes[withoutExtensions(path)]));
    }
    for (bool clash = true; clash;) {
        QHash<QString, int> claims;
        for (const QStringList& names : candidates) {
            ++claims[names.first()];
        }
        clash = false;
        for (QStringList& names : candidates) {
            if (claims[names.first()] > 1 && names.size() > 1) {
                names.removeFirst();
                clash = true;
            }
        }
    }
    QMap<QString, AssemblyFile> ordered;
    for (const QStringList& names : candidates) {
        ordered.insert(naturalKey(names.first()), {names.first(), names.last()});
    }
    return {ordered.begin(), ordered.end()};
}

} // namespace decant::io
