#include "ui/common/frame/recovery.h"

#include "core/io/files/output_file.h"

#include <QDir>
#include <QLockFile>
#include <QStandardPaths>
#include <QUuid>

namespace decant::ui {
namespace {

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

/// Held for as long as a program has the copy's work open. Only that program's end makes it stale, never its age.
std::shared_ptr<QLockFile> ownership(const QString& path) {
    auto lock = std::make_shared<QLockFile>(path + ".owner");
    lock->setStaleLockTime(0);
    return lock;
}

} // namespace

Recovery::Recovery(QString suffix, QObject* parent) : QObject(parent), m_suffix(std::move(suffix)) {
    // One thread, so that writes and deletions happen in the order in which they were asked for.
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(500);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::write);
}

Recovery::~Recovery() {
    if (m_pending || m_pendingSupplement) {
        m_writer.waitForDone();
        write();
    }
    m_writer.waitForDone();
}

void Recovery::keep(Snapshot snapshot) {
    m_pending = std::move(snapshot);
    if (!m_delay.isActive()) {
        m_delay.start();
    }
}

void Recovery::supplement(Snapshot snapshot) {
    m_pendingSupplement = std::move(snapshot);
    if (!m_delay.isActive()) {
        m_delay.start();
    }
}

void Recovery::discard() {
    m_delay.stop();
    m_pending = m_pendingSupplement = {};
    if (!m_path.isEmpty()) {
        m_writer.start([path = std::exchange(m_path, {}), lock = std::exchange(m_lock, {})] {
            QFile::remove(path);
            QFile::remove(supplementOf(path));
        });
    }
}

void Recovery::adopt(const QString& path) {
    discard();
    claim(path);
}

void Recovery::claim(const QString& path) {
    const QDir folder = recoveryFolder();
    folder.mkpath(".");
    QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    m_path = path;
    m_lock = ownership(path);
    m_lock->tryLock();
}

void Recovery::write() {
    if (m_writer.activeThreadCount() > 0) {
        m_delay.start();
        return;
    }
    if (m_path.isEmpty()) {
        claim(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + '.' + m_suffix));
    }
    m_writer.start(
        [this, path = m_path, whole = std::exchange(m_pending, {}), later = std::exchange(m_pendingSupplement, {})] {
            try {
                if (whole) {
                    io::writeFile(path, whole());
                }
                if (later) {
                    io::writeFile(supplementOf(path), later());
                }
            } catch (const std::exception& error) {
                Q_EMIT failed(QString::fromUtf8(error.what()));
            }
        });
}

QStringList Recovery::abandoned(const QString& suffix) {
    QStringList paths;
    for (const QFileInfo& copy : recoveryFolder().entryInfoList({"*." + suffix}, QDir::Files, QDir::Time)) {
        if (ownership(copy.filePath())->tryLock()) {
            paths << copy.filePath();
        }
    }
    return paths;
}

} // namespace decant::ui
