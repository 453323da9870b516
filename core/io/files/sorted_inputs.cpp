#include "core/io/files/sorted_inputs.h"

#include "core/io/files/file_kind.h"
#include "core/io/taxonomy/taxonomy.h"

#include <QDir>

namespace decant::io {
namespace {

void addSortedInput(SortedInputs& inputs, const QString& path, FileKind kind) {
    if (kind == FileKind::SampleSheet || kind == FileKind::CountsAndSampleSheet) {
        inputs.sampleSheets << path;
    }
    if (kind != FileKind::SampleSheet) {
        (kind == FileKind::Names ? inputs.names : inputs.counts) << path;
    }
}

void addSortedFolder(SortedInputs& inputs, const QString& folder) {
    constexpr qsizetype mostInspected = 2000;
    SortedInputs inside;
    const QFileInfoList tables =
        QDir(folder).entryInfoList({"*.xlsx", "*.csv", "*.tsv", "*.txt"}, QDir::Files, QDir::Name);
    for (const QFileInfo& table : tables.mid(0, mostInspected)) {
        addSortedInput(inside, table.filePath(), fileKind(table.filePath()));
    }
    inputs.counts << folder;
    inputs.sampleSheets << inside.sampleSheets;
    inputs.names << inside.names.filter("name", Qt::CaseInsensitive);
}

} // namespace

SortedInputs sortInputs(const QStringList& paths) {
    SortedInputs inputs;
    for (const QString& path : paths) {
        if (QFileInfo(path).isDir() && !isTaxonomy(path)) {
            addSortedFolder(inputs, path);
        } else {
            addSortedInput(inputs, path, fileKind(path));
        }
    }
    return inputs;
}

} // namespace decant::io
