#pragma once

#include "core/io/files/source_file.h"

#include <QByteArray>
#include <QByteArrayView>

#include <functional>

namespace decant::io {

/// Whether SourceFile::sha256 is filled, which takes longer than parsing does.
enum class Hashing { On, Off };

/// Passes a file's content to `consume` piece by piece, and returns the file with the hash of the bytes that were read.
/// The file may be plain, gzip, bzip2, xz, or a zip of one file, whatever its name. A piece is never empty, and is
/// valid only during the call. Throws InputError if the file is unreadable or damaged, or its content exceeds `limit`
/// bytes.
SourceFile readInPieces(const QString& path, qint64 limit, const std::function<void(QByteArrayView)>& consume,
                        Hashing hashing = Hashing::On);

/// Up to `count` bytes from the start of the content, for telling formats apart. Empty if they cannot be read.
[[nodiscard]] QByteArray peekDecompressed(const QString& path, qsizetype count);

} // namespace decant::io
