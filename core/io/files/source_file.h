#pragma once

#include <QString>
#include <QStringList>

#include <vector>

namespace decant::io {

/// An input as it was when it was read.
struct SourceFile {
    QString path;   ///< Absolute.
    QString sha256; ///< Of the bytes on disk, in hexadecimal.

    bool operator==(const SourceFile&) const = default;
};

/// Hashes a file. Throws InputError if it cannot be read.
[[nodiscard]] SourceFile sourceFile(const QString& path);

[[nodiscard]] QStringList pathsOf(const std::vector<SourceFile>& files);

} // namespace decant::io
