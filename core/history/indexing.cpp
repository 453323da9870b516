#include "core/history/indexing.h"

#include "core/background/model/model_file.h"
#include "core/history/index_file.h"
#include "core/io/tr.h"

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <QMap>

#include <algorithm>

namespace decant::history {
namespace {

/// By path within the folder, the key of each file as it is now. Hidden folders hold drafts and copies.
QMap<QString, qint64> savedFilesIn(const QDir& folder, const numerics::Progress& progress) {
    QMap<QString, qint64> keys;
    const QStringList patterns{"*." + review::analysisSuffix, "*." + background::modelSuffix};
    for (QDirIterator entry(folder.path(), patterns, QDir::Files, QDirIterator::Subdirectories); entry.hasNext();) {
        progress.checkCancelled();
        const QFileInfo file = entry.nextFileInfo();
        const QString path = folder.relativeFilePath(file.filePath());
        if (!('/' + path).contains(u"/.")) {
            // A copy may keep its original's size and time, but not the time at which it was put here.
            const auto time = [&](QFile::FileTime kind) { return file.fileTime(kind).toMSecsSinceEpoch(); };
            keys[path] = keyOfBytes(QStringLiteral("%1 %2 %3 ")
                                        .arg(file.size())
                                        .arg(time(QFile::FileModificationTime))
                                        .arg(time(QFile::FileMetadataChangeTime))
                                        .append(path)
                                        .toUtf8());
        }
    }
    return keys;
}

SharedHistory updatedHistory(const QDir& folder, const SharedHistory& known, const numerics::Progress& progress) {
    QMap<QString, qint64> pending = savedFilesIn(folder, progress);
    QSet<qint64> present(pending.cbegin(), pending.cend());
    IndexFile index(folder.path(), IndexFile::Use::Update);
    const QSet<qint64> indexed = index.fileKeys();
    if (const QSet<qint64> gone = indexed - present; !gone.isEmpty()) {
        index.remove(gone);
    }
    pending.removeIf([&](QMap<QString, qint64>::iterator file) { return indexed.contains(*file); });

    std::vector<io::Problem> problems;
    for (auto file = pending.cbegin(); file != pending.cend(); ++file) {
        progress.advance(1 / static_cast<double>(pending.size()));
        if (index.holds(*file)) {
            continue; // Another program has indexed it meanwhile.
        }
        FileContent content;
        try {
            content = readContent(folder.filePath(file.key()));
        } catch (const io::InputError& error) {
            problems.push_back(error.problem());
            problems.back().what += ' ' + Tr::tr("The history leaves it out.");
            present.remove(*file);
            continue;
        }
        content.file.key = *file;
        content.file.path = file.key();
        index.add(content);
    }

    const auto isPresent = [&](const FileRecord& file) { return present.contains(file.key); };
    if (known && known->folder() == folder.path() && known->problems() == problems &&
        std::ssize(known->files()) == present.size() &&
        std::all_of(known->files().begin(), known->files().end(), isPresent)) {
        return known;
    }
    std::vector<FileRecord> files = index.files();
    return std::make_shared<const History>(folder.path(), std::move(files), index.taxa(), std::move(problems));
}

} // namespace

SharedHistory readHistory(const QString& folder, const SharedHistory& known, const numerics::Progress& progress) {
    const QDir place(QDir(folder).absolutePath());
    if (folder.isEmpty() || !place.exists() || !place.isReadable()) {
        forgetFolder(folder);
        throw io::InputError({folder,
                              {},
                              Tr::tr("The laboratory’s folder cannot be opened."),
                              Tr::tr("Connect its drive, or choose another folder.")});
    }
    try {
        return updatedHistory(place, known, progress);
    } catch (const DamagedIndex&) {
        return updatedHistory(place, known, progress);
    }
}

} // namespace decant::history
