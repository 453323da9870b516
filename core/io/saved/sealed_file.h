#pragma once

#include "core/numerics/progress.h"

#include <QJsonObject>

namespace decant::io {

/// A kind of file that Decant saves: JSON under a checksum, as docs/file-formats.md describes.
struct SealedFormat {
    QString name;   ///< Such as "decant-model".
    int version;    ///< The version that this program writes, and the newest that it reads.
    QString folded; ///< See readLongJson.
};

struct SealedContent {
    int version = 0;
    QString program; ///< The version of Decant that wrote it.
    QJsonObject content;
};

[[nodiscard]] QByteArray seal(const SealedFormat& format, const QJsonObject& content);

/// Whether these first bytes of a file are those of a sealed one.
[[nodiscard]] bool startsAsSealed(const QByteArray& bytes);

/// Whether a sealed file states this format, without checking it. Throws InputError if it cannot be opened.
[[nodiscard]] bool isSealedAs(const QString& formatName, const QString& path);

/// Throws InputError, naming `path`, if the bytes are of another kind, altered, cut short or of a newer version.
[[nodiscard]] SealedContent unseal(const SealedFormat& format, const QByteArray& bytes, const QString& path);

/// Reads and unseals a file. `progress` only cancels.
[[nodiscard]] SealedContent readSealed(const SealedFormat& format, const QString& path,
                                       const numerics::Progress& progress = {});

} // namespace decant::io
