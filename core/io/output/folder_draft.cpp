#include "core/io/output/folder_draft.h"

#include "core/io/files/output_file.h"
#include "core/io/input_error.h"
#include "core/io/tr.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QSet>
#include <QTemporaryDir>

#include <zlib.h>

#include <utility>
#include <vector>

namespace decant::io {
namespace {

QString manifestName(const FolderPlan& plan) {
    return ".decant-" + plan.kind + ".json";
}

QString draftPrefix(const FolderPlan& plan) {
    return ".decant-" + plan.kind + "-draft-";
}

/// Held while a draft is written. Only the death of its program makes it stale, however long that takes.
std::unique_ptr<QLockFile> lockOf(const QString& draft) {
    auto lock = std::make_unique<QLockFile>(draft + "/lock");
    lock->setStaleLockTime(0);
    return lock;
}

/// Removes the drafts that a crash left, and none that another program is writing.
void removeAbandonedDrafts(const FolderPlan& plan) {
    const QFileInfoList drafts =
        QDir(plan.folder).entryInfoList({draftPrefix(plan) + '*'}, QDir::Dirs | QDir::Hidden | QDir::NoSymLinks);
    for (const QFileInfo& draft : drafts) {
        // A draft takes its lock before it makes this folder.
        const bool begun = QFileInfo::exists(draft.filePath() + "/new");
        if (begun && lockOf(draft.filePath())->tryLock()) {
            QDir(draft.filePath()).removeRecursively();
        }
    }
}

QString fingerprintOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return {};
    }
    uLong checksum = 0;
    for (QByteArray block; !(block = file.read(1 << 18)).isEmpty();) {
        checksum = crc32(checksum, reinterpret_cast<const Bytef*>(block.constData()), static_cast<uInt>(block.size()));
    }
    return QString::number(file.size()) + ' ' + QString::number(checksum, 16);
}

/// What the last set left, as fingerprints by name. A name that leads out of the folder is no part of it.
QMap<QString, QString> earlierSet(const FolderPlan& plan) {
    const QDir folder(plan.folder);
    QFile manifest(folder.filePath(manifestName(plan)));
    if (plan.kind.isEmpty() || !manifest.open(QIODevice::ReadOnly)) {
        return {};
    }
    const QJsonObject listed = QJsonDocument::fromJson(manifest.readAll()).object();
    const QDir place(folder.canonicalPath());
    QMap<QString, QString> files;
    for (auto file = listed.begin(); file != listed.end(); ++file) {
        const QFileInfo found(folder.filePath(file.key()));
        if (found.isFile() && !file.key().startsWith("../") &&
            place.relativeFilePath(found.canonicalFilePath()) == file.key()) {
            files.insert(file.key(), file.value().toString());
        }
    }
    return files;
}

} // namespace

QStringList filesAtStake(const FolderPlan& plan) {
    QStringList paths = plan.paths;
    for (const QString& name : earlierSet(plan).keys()) {
        paths << QDir(plan.folder).filePath(name);
    }
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

FolderDraft::FolderDraft(FolderPlan plan, QStringList inputs) : m_plan(std::move(plan)), m_inputs(std::move(inputs)) {
    protectInputs(m_plan.paths, m_inputs);
}

FolderDraft::~FolderDraft() = default;

QString FolderDraft::nameOf(const QString& path) const {
    // Only QFileInfo adds the drive to a Windows path that starts with a slash.
    const QDir folder(QFileInfo(QDir(m_plan.folder).path()).absoluteFilePath());
    return folder.relativeFilePath(QFileInfo(path).absoluteFilePath());
}

void FolderDraft::begin(const QString& path) {
    if (!m_hidden) {
        makeFolderFor(QDir(m_plan.folder).filePath(QFileInfo(path).fileName()));
        auto hidden =
            std::make_unique<QTemporaryDir>(QDir(m_plan.folder).absoluteFilePath(draftPrefix(m_plan) + "XXXXXX"));
        if (!hidden->isValid()) {
            throw unwritable(path, hidden->errorString());
        }
        m_hidden = std::move(hidden);
        m_inUse = lockOf(m_hidden->path());
        m_inUse->tryLock();
    }
}

void FolderDraft::write(const QString& path, const std::function<void(const QString&)>& write) {
    std::unique_lock lock(m_mutex);
    begin(path);
    const QString draft = m_hidden->filePath("new/" + nameOf(path));
    lock.unlock();
    try {
        write(draft);
    } catch (const InputError& error) {
        Problem problem = error.problem();
        problem.file = problem.file == draft ? path : problem.file;
        throw InputError(problem);
    }
    const QString fingerprint = m_plan.kind.isEmpty() ? QString() : fingerprintOf(draft);
    lock.lock();
    m_written.insert(nameOf(path), fingerprint);
}

QStringList FolderDraft::namesToRemove() const {
    const QDir folder(m_plan.folder);
    QStringList names;
    for (const QString& path : m_plan.paths) {
        requireReplaceable(path);
        names << nameOf(path);
    }
    QSet<QString> spared;
    for (const QString& path : m_plan.paths + m_inputs) {
        spared << QFileInfo(path).canonicalFilePath();
    }
    const QMap<QString, QString> earlier = earlierSet(m_plan);
    for (auto file = earlier.begin(); file != earlier.end(); ++file) {
        const QString path = folder.filePath(file.key());
        if (!spared.contains(QFileInfo(path).canonicalFilePath()) && fingerprintOf(path) == file.value()) {
            names << file.key();
        }
    }
    return names;
}

void FolderDraft::commit() {
    const QDir folder(m_plan.folder);
    QStringList leaving = namesToRemove();
    QStringList coming = m_written.keys();
    if (!m_plan.kind.isEmpty()) {
        QJsonObject listed;
        for (const QString& name : std::as_const(coming)) {
            // An analysis is a record, so it is never cleared away for being left over.
            if (!name.endsWith(".decant")) {
                listed.insert(name, m_written[name]);
            }
        }
        write(folder.filePath(manifestName(m_plan)),
              [&](const QString& draft) { writeFile(draft, QJsonDocument(listed).toJson()); });
        leaving << manifestName(m_plan);
        coming.prepend(manifestName(m_plan));
    }
    begin(m_plan.paths.value(0));
    std::vector<std::pair<QString, QString>> moves;
    const auto move = [&](const QString& name, const QString& from, const QString& to) {
        makeFolderFor(to);
        if (const QString cause = renamePatiently(from, to); !cause.isEmpty()) {
            throw unwritable(folder.filePath(name), cause);
        }
        moves.emplace_back(from, to);
    };
    try {
        for (const QString& name : std::as_const(leaving)) {
            if (const QFileInfo old(folder.filePath(name)); old.exists()) {
                QFile::setPermissions(m_hidden->filePath("new/" + name), old.permissions());
                move(name, old.filePath(), m_hidden->filePath("old/" + name));
            }
        }
        for (const QString& name : std::as_const(coming)) {
            move(name, m_hidden->filePath("new/" + name), folder.filePath(name));
        }
    } catch (const InputError&) {
        for (auto made = moves.rbegin(); made != moves.rend(); ++made) {
            if (!renamePatiently(made->second, made->first).isEmpty()) {
                m_hidden->setAutoRemove(false); // It holds the only copy.
            }
        }
        throw;
    }
    for (const QString& name : std::as_const(leaving)) {
        if (name.contains('/')) {
            folder.rmdir(QFileInfo(name).path()); // Only if it is now empty.
        }
    }
    m_inUse.reset();
    m_hidden.reset();
    removeAbandonedDrafts(m_plan);
}

} // namespace decant::io
