#pragma once

#include "core/io/files/decompress.h"

namespace decant::io {

/// As readInPieces, for text: the pieces are UTF-8 without a byte order mark, whichever Unicode encoding one names.
SourceFile readTextInPieces(const QString& path, qint64 limit, const std::function<void(QByteArrayView)>& consume,
                            Hashing hashing = Hashing::On);

} // namespace decant::io
