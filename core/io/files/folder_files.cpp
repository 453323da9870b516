#include "core/io/files/folder_files.h"

#include "core/io/files/input_limits.h"
#include "core/io/tr.h"

#include <QDir>

namespace decant::io {
namespace {

void addFilesInFolder(const QString& folder, int depth, QStringList& paths) {
    if (depth > limits::nesting) {
        throw pastLimit(folder, Tr::tr("The folders are nested deeper than the limit of %1 levels."), limits::nesting);
    }
    const QDir::Filters visible = QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(visible, QDir::Name | QDir::DirsLast)) {
        if (entry.fileName().startsWith('.') || entry.fileName().startsWith("~$")) {
            continue;
        }
        if (!entry.isDir()) {
            paths << entry.filePath();
        } else if (!entry.isSymLink()) {
            addFilesInFolder(entry.filePath(), depth + 1, paths);
        }
        if (paths.size() > limits::files) {
            throw pastLimit(folder, Tr::tr("The folder holds more than the limit of %1 files."), limits::files);
        }
    }
}

} // namespace

QStringList filesInFolder(const QString& folder) {
    QStringList paths;
    addFilesInFolder(folder, 0, paths);
    return paths;
}

} // namespace decant::io
