#include "core/io/saved/sealed_file.h"

#include "core/io/files/input_file.h"
#include "core/io/input_error.h"
#include "core/io/tr.h"
#include "core/io/version.h"

#include <QCryptographicHash>
#include <QJsonDocument>

#include <algorithm>
#include <optional>

namespace decant::io {
namespace {

constexpr QByteArrayView beforeChecksum = R"({"sha256":")";
constexpr QByteArrayView beforeDocument = "\",\"document\":\n";
constexpr QByteArrayView afterDocument = "\n}\n";
constexpr qsizetype checksumLength = 64;
constexpr qint64 largestSealedFile = qint64(1) << 30;

QByteArray checksumOf(QByteArrayView document) {
    return QCryptographicHash::hash(document, QCryptographicHash::Sha256).toHex();
}

QByteArray firstLineFor(QByteArrayView document) {
    return beforeChecksum.toByteArray().append(checksumOf(document)).append(beforeDocument);
}

/// The document between the first and last lines, not copied. Nothing if those lines are not its own.
std::optional<QByteArray> checkedDocument(const QByteArray& bytes) {
    const qsizetype start = beforeChecksum.size() + checksumLength + beforeDocument.size();
    const qsizetype size = bytes.size() - start - afterDocument.size();
    if (size < 0 || !bytes.endsWith(afterDocument)) {
        return std::nullopt;
    }
    const QByteArray document = QByteArray::fromRawData(bytes.constData() + start, size);
    return bytes.startsWith(firstLineFor(document)) ? std::optional(document) : std::nullopt;
}

InputError alteredFile(const QString& path) {
    return InputError({path,
                       {},
                       Tr::tr("The file was altered or damaged after it was saved: its checksum does not match."),
                       Tr::tr("Restore it from a backup, or make it again from its inputs.")});
}

/// Checks a large file piece by piece, so that a damaged one is never held in memory.
void checkInPieces(QFile& file, const QString& path) {
    constexpr qint64 pieceBytes = 1 << 20;
    const QByteArray firstLine = file.read(beforeChecksum.size() + checksumLength + beforeDocument.size());
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (qint64 left = file.size() - file.pos() - afterDocument.size(); left > 0; left -= pieceBytes) {
        hash.addData(file.read(std::min(left, pieceBytes)));
    }
    if (firstLine != beforeChecksum.toByteArray().append(hash.result().toHex()).append(beforeDocument) ||
        file.readAll() != afterDocument || !file.reset()) {
        throw alteredFile(path);
    }
}

InputError wrongKind(const SealedFormat& format, const QString& path) {
    return InputError({path,
                       {},
                       Tr::tr("This is not a .%1 file, or its beginning is damaged.").arg(format.name),
                       Tr::tr("Choose a .%1 file that Decant saved.").arg(format.name)});
}

} // namespace

QByteArray seal(const SealedFormat& format, const QJsonObject& content) {
    const QJsonObject document{
        {"format", format.name}, {"version", format.version}, {"program", programVersion()}, {"content", content}};
    const QByteArray text = QJsonDocument(document).toJson(QJsonDocument::Compact);
    return firstLineFor(text).append(text).append(afterDocument);
}

bool startsAsSealed(const QByteArray& bytes) {
    return bytes.startsWith(beforeChecksum);
}

bool isSealedAs(const QString& formatName, const QString& path) {
    // The members are in alphabetical order, so the name of the format follows the content.
    constexpr qint64 tailBytes = 256;
    const auto file = openInput(path);
    return file->seek(std::max<qint64>(0, file->size() - tailBytes)) &&
           file->readAll().contains(R"("format":")" + formatName.toUtf8() + '"');
}

SealedContent unseal(const SealedFormat& format, const QByteArray& bytes, const QString& path) {
    if (!startsAsSealed(bytes)) {
        throw wrongKind(format, path);
    }
    const std::optional<QByteArray> text = checkedDocument(bytes);
    if (!text) {
        throw alteredFile(path);
    }
    const QJsonObject document = QJsonDocument::fromJson(*text).object();
    if (document["format"].toString() != format.name || document["version"].toInt() < 1) {
        throw wrongKind(format, path);
    }
    SealedContent sealed{document["version"].toInt(), document["program"].toString(), document["content"].toObject()};
    if (sealed.version > format.version) {
        throw InputError(
            {path,
             {},
             Tr::tr("Decant %1 saved this file in format version %2, and Decant %3 reads up to version %4.")
                 .arg(sealed.program, QString::number(sealed.version), programVersion(),
                      QString::number(format.version)),
             Tr::tr("Open it with a newer Decant.")});
    }
    return sealed;
}

SealedContent readSealed(const SealedFormat& format, const QString& path) {
    const auto file = openInput(path);
    if (file->size() > largestSealedFile) {
        throw InputError({path,
                          {},
                          Tr::tr("The file is larger than 1 GiB, the limit for a model or an analysis."),
                          Tr::tr("Choose a .%1 file that Decant saved.").arg(format.name)});
    }
    if (!startsAsSealed(file->peek(beforeChecksum.size()))) {
        throw wrongKind(format, path);
    }
    if (file->size() > largestSealedFile / 4) {
        checkInPieces(*file, path);
    }
    return unseal(format, file->readAll(), path);
}

} // namespace decant::io
