#pragma once

#include <QByteArray>
#include <QStringList>

namespace decant::io {

/// The encodings that a person may name, UTF-8 first.
[[nodiscard]] QStringList encodingNames();

/// Text as UTF-8 with no byte order mark. A mark decides the encoding, and else `encoding` does, which is empty for
/// UTF-8. Nothing is guessed: bytes that are not UTF-8 stay as they are. Throws InputError for an unknown encoding.
[[nodiscard]] QByteArray asUtf8(QByteArray bytes, const QString& encoding);

} // namespace decant::io
