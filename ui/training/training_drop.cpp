#include "ui/training/training_drop.h"

#include "core/io/files/file_kind.h"

#include <QDir>

#include <algorithm>

namespace decant::ui {

TrainingDrop sortTrainingDrop(const QStringList& paths) {
    using io::FileKind;
    TrainingDrop drop;
    for (const QString& path : paths) {
        const FileKind kind = io::fileKind(path);
        if (kind != FileKind::Model && kind != FileKind::Depth && kind != FileKind::SequenceLengths) {
            drop.series << path;
            drop.hasCounts = drop.hasCounts || (kind != FileKind::SampleSheet && kind != FileKind::Names);
            continue;
        }
        for (const QFileInfo& file :
             QFileInfo(path).isDir() ? QDir(path).entryInfoList(QDir::Files) : QFileInfoList{QFileInfo(path)}) {
            const FileKind own = io::fileKind(file.filePath());
            if (own == FileKind::Model) {
                drop.models << file.filePath();
            } else if (own == FileKind::Depth) {
                drop.depths << file.filePath();
            } else if (own == FileKind::SequenceLengths) {
                drop.lengths << file.filePath();
            }
        }
    }
    return drop;
}

QString lengthsFor(const QString& depth, const QStringList& lengths) {
    const QString name = QFileInfo(depth).fileName();
    const auto likeness = [&](const QString& path) {
        const QString other = QFileInfo(path).fileName();
        return std::mismatch(name.begin(), name.end(), other.begin(), other.end()).first - name.begin();
    };
    const auto best = std::max_element(lengths.begin(), lengths.end(),
                                       [&](const QString& a, const QString& b) { return likeness(a) < likeness(b); });
    return best == lengths.end() ? QString() : *best;
}

} // namespace decant::ui
