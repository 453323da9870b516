#include "core/io/files/text_pieces.h"

#include <QStringDecoder>

#include <optional>

namespace decant::io {

SourceFile readTextInPieces(const QString& path, qint64 limit, const std::function<void(QByteArrayView)>& consume,
                            Hashing hashing) {
    std::optional<QStringDecoder> decoder; // Valid only where a byte order mark names an encoding.
    const auto decode = [&](QByteArrayView piece) {
        if (!decoder) {
            const auto encoding = QStringConverter::encodingForData(piece);
            decoder = encoding ? QStringDecoder(*encoding) : QStringDecoder();
        }
        if (decoder->isValid()) {
            consume(QString(decoder->decode(piece)).toUtf8());
        } else {
            consume(piece);
        }
    };
    return readInPieces(path, limit, decode, hashing);
}

} // namespace decant::io
