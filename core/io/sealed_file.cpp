#include "core/io/sealed_file.h"

#include "core/io/input_error.h"
#include "core/io/input_file.h"
#include "core/io/tr.h"
#include "core/io/version.h"

#include <QCryptographicHash>
#include <QJsonDocument>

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

QByteArray framed(const QByteArray& document) {
    return beforeChecksum.toByteArray()
        .append(checksumOf(document))
        .append(beforeDocument)
        .append(document)
        .append(afterDocument);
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
    return framed(QJsonDocument(document).toJson(QJsonDocument::Compact));
}

SealedContent unseal(const SealedFormat& format, const QByteArray& bytes, const QString& path) {
    if (!bytes.startsWith(beforeChecksum)) {
        throw wrongKind(format, path);
    }
    const qsizetype start = beforeChecksum.size() + checksumLength + beforeDocument.size();
    const QByteArray text = bytes.mid(start, std::max<qsizetype>(0, bytes.size() - start - afterDocument.size()));
    if (framed(text) != bytes) {
        throw InputError({path,
                          {},
                          Tr::tr("The file was altered or damaged after it was saved: its checksum does not match."),
                          Tr::tr("Restore it from a backup, or make it again from its inputs.")});
    }
    const QJsonObject document = QJsonDocument::fromJson(text).object();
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
    if (file->peek(beforeChecksum.size()) != beforeChecksum) {
        throw wrongKind(format, path);
    }
    return unseal(format, file->readAll(), path);
}

} // namespace decant::io
