#include "core/io/saved/sealed_file.h"

#include "core/io/files/input_file.h"
#include "core/io/files/sha256.h"
#include "core/io/input_error.h"
#include "core/io/saved/long_json.h"
#include "core/io/tr.h"
#include "core/io/version.h"

#include <QBuffer>
#include <QJsonDocument>

#include <algorithm>

namespace decant::io {
namespace {

constexpr QByteArrayView beforeChecksum = R"({"sha256":")";
constexpr QByteArrayView beforeDocument = "\",\"document\":\n";
constexpr QByteArrayView afterDocument = "\n}\n";
constexpr qsizetype checksumLength = 64;
constexpr qint64 largestSealedFile = qint64(1) << 30;

QByteArray firstLineWith(const QByteArray& checksum) {
    return beforeChecksum.toByteArray().append(checksum).append(beforeDocument);
}

InputError alteredFile(const QString& path) {
    return InputError({path,
                       {},
                       Tr::tr("The file was altered or damaged after it was saved: its checksum does not match."),
                       Tr::tr("Restore it from a backup, or make it again from its inputs.")});
}

/// Leaves the device at the start of the document.
void checkSeal(QIODevice& device, const QString& path, const numerics::Progress& progress) {
    constexpr qint64 pieceBytes = 1 << 18;
    const QByteArray firstLine = device.read(beforeChecksum.size() + checksumLength + beforeDocument.size());
    Sha256 hash;
    for (qint64 left = device.size() - device.pos() - afterDocument.size(); left > 0; left -= pieceBytes) {
        progress.checkCancelled();
        hash.add(device.read(std::min(left, pieceBytes)));
    }
    if (firstLine != firstLineWith(hash.finish()) || device.readAll() != afterDocument ||
        !device.seek(firstLine.size())) {
        throw alteredFile(path);
    }
}

InputError wrongKind(const SealedFormat& format, const QString& path) {
    return InputError({path,
                       {},
                       Tr::tr("This is not a .%1 file, or its beginning is damaged.").arg(format.name),
                       Tr::tr("Choose a .%1 file that Decant saved.").arg(format.name)});
}

SealedContent unsealDevice(const SealedFormat& format, QIODevice& device, const QString& path,
                           const numerics::Progress& progress) {
    if (!startsAsSealed(device.peek(beforeChecksum.size()))) {
        throw wrongKind(format, path);
    }
    checkSeal(device, path, progress);
    const QJsonObject document = readLongJson(device, format.folded, progress);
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

} // namespace

QByteArray seal(const SealedFormat& format, const QJsonObject& content) {
    const QJsonObject document{
        {"format", format.name}, {"version", format.version}, {"program", programVersion()}, {"content", content}};
    const QByteArray text = QJsonDocument(document).toJson(QJsonDocument::Compact);
    return firstLineWith(sha256Of(text)).append(text).append(afterDocument);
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
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    return unsealDevice(format, buffer, path, {});
}

SealedContent readSealed(const SealedFormat& format, const QString& path, const numerics::Progress& progress) {
    const auto file = openInput(path);
    if (file->size() > largestSealedFile) {
        throw InputError({path,
                          {},
                          Tr::tr("The file is larger than 1 GiB, the limit for a model or an analysis."),
                          Tr::tr("Choose a .%1 file that Decant saved.").arg(format.name)});
    }
    return unsealDevice(format, *file, path, progress);
}

} // namespace decant::io
