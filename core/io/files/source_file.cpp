#include "core/io/files/source_file.h"

#include "core/io/files/input_file.h"
#include "core/io/files/sha256.h"

#include <QFileInfo>

namespace decant::io {

SourceFile sourceFile(const QString& path) {
    constexpr qint64 pieceBytes = 1 << 17;
    const std::unique_ptr<QFile> file = openInput(path);
    Sha256 hash;
    for (QByteArray piece; !(piece = file->read(pieceBytes)).isEmpty();) {
        hash.add(piece);
    }
    return {QFileInfo(path).absoluteFilePath(), QString::fromLatin1(hash.finish())};
}

QStringList pathsOf(const std::vector<SourceFile>& files) {
    QStringList paths;
    for (const SourceFile& file : files) {
        paths << file.path;
    }
    return paths;
}

} // namespace decant::io
