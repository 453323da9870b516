#include "core/io/files/encoding.h"

#include "core/io/input_error.h"
#include "core/io/quoting.h"
#include "core/io/tr.h"

#include <QStringDecoder>

#include <optional>

namespace decant::io {
namespace {

QString decodedFrom(const QString& encoding, const QByteArray& bytes) {
    QStringDecoder decoder(encoding.toLatin1().constData());
    if (!decoder.isValid()) {
        throw InputError({{},
                          {},
                          Tr::tr("\"%1\" is not an encoding that Decant knows.").arg(excerpt(encoding)),
                          Tr::tr("Choose one of %1.").arg(encodingNames().join(", "))});
    }
    return decoder(bytes);
}

} // namespace

QStringList encodingNames() {
    return {"utf-8", "windows-1252", "windows-1250", "windows-1251", "gb18030", "big5", "shift_jis", "euc-kr"};
}

QByteArray asUtf8(QByteArray bytes, const QString& encoding) {
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(bytes);
    if (marked == QStringConverter::Utf8) {
        bytes.remove(0, 3);
    } else if (marked) {
        return QString(QStringDecoder(*marked)(bytes)).toUtf8();
    } else if (!encoding.isEmpty()) {
        return decodedFrom(encoding, bytes).toUtf8();
    }
    return bytes;
}

} // namespace decant::io
