#include "core/io/files/source_file.h"

#include "core/io/files/input_file.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace decant::io {

SourceFile sourceFile(const QString& path) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(openInput(path).get());
    return {QFileInfo(path).absoluteFilePath(), QString::fromLatin1(hash.result().toHex())};
}

QStringList pathsOf(const std::vector<SourceFile>& files) {
    QStringList paths;
    for (const SourceFile& file : files) {
        paths << file.path;
    }
    return paths;
}

} // namespace decant::io
