#include "ui/window/routing.h"

#include "core/io/files/file_kind.h"
#include "core/plate/quality_table.h"
#include "core/singlecell/wells/layout.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <set>

namespace decant::ui {
namespace {

using io::FileKind;

/// The analysis in a folder that decant-cli wrote; otherwise the path itself.
QString analysisOrItself(const QString& path) {
    for (const char* name : {"run.decant", "plate.decant"}) {
        if (const QString inside = QDir(path).filePath(name); QFileInfo(inside).isFile()) {
            return inside;
        }
    }
    return path;
}

Destination forCounts(const std::set<FileKind>& kinds, Destination current) {
    const bool counts = kinds.contains(FileKind::Counts) || kinds.contains(FileKind::CountsAndSampleSheet);
    if (kinds.contains(FileKind::Diagnoses) || kinds.contains(FileKind::Dossier) ||
        (kinds.contains(FileKind::Model) && counts)) {
        return Destination::Filtering;
    }
    return current == Destination::SingleCell ? Destination::Training : current;
}

Destination destinationOf(FileKind kind, const std::set<FileKind>& kinds, Destination current) {
    switch (kind) {
    case FileKind::Assembly:
        return Destination::SingleCell;
    case FileKind::Depth:
    case FileKind::SequenceLengths:
        return Destination::Training;
    case FileKind::Counts: // Kraken's output for contigs is of this kind.
    case FileKind::Names:
    case FileKind::Other:
        if (!kinds.contains(FileKind::SampleSheet) && !kinds.contains(FileKind::Model) &&
            (current == Destination::SingleCell || kinds.contains(FileKind::Assembly))) {
            return Destination::SingleCell;
        }
        [[fallthrough]];
    default:
        return forCounts(kinds, current);
    }
}

/// A plate's own tables go where assemblies go. A sheet that comes with counts and no assembly is the counts'.
std::set<FileKind> kindsBesideAPlate(std::vector<std::pair<QString, FileKind>>& files) {
    const auto has = [&](FileKind kind) {
        return std::ranges::count(files, kind, &std::pair<QString, FileKind>::second) > 0;
    };
    const bool assemblies = has(FileKind::Assembly);
    for (auto& [path, kind] : files) {
        kind = kind != FileKind::Assembly && kind != FileKind::Analysis && plate::looksLikeQualityTable(path)
                   ? FileKind::Assembly
                   : kind;
    }
    const bool takesSheet = assemblies || !has(FileKind::Counts);
    std::set<FileKind> kinds;
    for (auto& [path, kind] : files) {
        kind = kind == FileKind::SampleSheet && takesSheet && singlecell::wells::looksLikeWellSheet(path)
                   ? FileKind::Assembly
                   : kind;
        kinds.insert(kind);
    }
    return kinds;
}

} // namespace

Routes route(const QStringList& paths, Destination current) {
    if (current == Destination::History) {
        const bool isFolder = paths.size() == 1 && QFileInfo(paths.front()).isDir();
        return isFolder ? Routes{{}, {{current, paths}}} : route(paths, Destination::Filtering);
    }
    std::vector<std::pair<QString, FileKind>> files;
    std::set<FileKind> kinds;
    for (const QString& given : paths) {
        const QString path = analysisOrItself(given);
        kinds.insert(files.emplace_back(path, io::fileKind(path)).second);
    }
    if (!kinds.contains(FileKind::Model) &&
        (current == Destination::SingleCell || kinds.contains(FileKind::Assembly))) {
        kinds = kindsBesideAPlate(files);
    }
    Routes routes;
    for (const auto& [path, kind] : files) {
        (kind == FileKind::Analysis ? routes.analyses : routes.files[destinationOf(kind, kinds, current)]) << path;
    }
    return routes;
}

} // namespace decant::ui
