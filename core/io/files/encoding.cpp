#include "core/io/files/encoding.h"

#include "core/io/files/system_files.h"
#include "core/io/input_error.h"
#include "core/io/quoting.h"
#include "core/io/tr.h"

#include <QStringDecoder>

#include <array>
#include <optional>

namespace decant::io {
namespace {

struct NamedEncoding {
    const char* name;
    unsigned codePage; ///< Its number on Windows, where Qt is built without ICU.
};

constexpr std::array<NamedEncoding, 8> namedEncodings{{{"utf-8", 65001},
                                                       {"windows-1252", 1252},
                                                       {"windows-1250", 1250},
                                                       {"windows-1251", 1251},
                                                       {"gb18030", 54936},
                                                       {"big5", 950},
                                                       {"shift_jis", 932},
                                                       {"euc-kr", 949}}};

QString decodedFrom(const QString& encoding, const QByteArray& bytes) {
#ifdef Q_OS_WIN
    for (const NamedEncoding& named : namedEncodings) {
        if (encoding.toLower() == named.name) {
            return fromCodePage(named.codePage, bytes);
        }
    }
#else
    if (QStringDecoder decoder(encoding.toLatin1().constData()); decoder.isValid()) {
        return decoder(bytes);
    }
#endif
    throw InputError({{},
                      {},
                      Tr::tr("\"%1\" is not an encoding that Decant knows.").arg(excerpt(encoding)),
                      Tr::tr("Choose one of %1.").arg(encodingNames().join(", "))});
}

} // namespace

QStringList encodingNames() {
    QStringList names;
    for (const NamedEncoding& named : namedEncodings) {
        names << named.name;
    }
    return names;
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
