#include "core/io/files/wildcards.h"

#include <QDir>
#include <QFileInfo>

namespace decant::io {
namespace {

bool hasWildcard(const QString& path) {
    return path.contains('*') || path.contains('?');
}

QStringList pathsMatching(const QString& pattern) {
    if (!hasWildcard(pattern)) {
        return {pattern};
    }
    const QFileInfo whole(pattern);
    if (whole.path() == pattern) {
        return {};
    }
    // Brackets are common in names, and are no wildcard on Windows.
    const QString filter = whole.fileName().replace('[', "[[]");
    QStringList paths;
    for (const QString& parent : pathsMatching(whole.path())) {
        const QDir folder(parent);
        if (filter.isEmpty() && folder.exists()) {
            paths << parent;
            continue;
        }
        for (const QString& name : folder.entryList({filter}, QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name)) {
            // Windows does not hide the files that a dot hides elsewhere, such as those that macOS leaves on a share.
            if (!name.startsWith('.')) {
                paths << QDir::cleanPath(folder.filePath(name));
            }
        }
    }
    return paths;
}

} // namespace

QStringList expandWildcards(const QStringList& arguments) {
    QStringList expanded;
    for (const QString& argument : arguments) {
        const QStringList paths = pathsMatching(argument);
        expanded << (paths.isEmpty() ? QStringList{argument} : paths);
    }
    return expanded;
}

} // namespace decant::io
