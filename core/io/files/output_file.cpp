#include "core/io/files/output_file.h"

#include "core/io/files/system_files.h"
#include "core/io/input_error.h"
#include "core/io/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>
#include <QTemporaryFile>
#include <QThread>

#include <memory>
#include <mutex>

namespace decant::io {
namespace {

/// The new content of a file, beside it under a hidden name until it is whole.
class DraftFile : public QTemporaryFile {
public:
    explicit DraftFile(const QFileInfo& target) : QTemporaryFile(target.dir().filePath(".decant-XXXXXX")) {}

    /// Puts it all on the disk. Returns the first error of any write, or else nothing.
    [[nodiscard]] QString finish() {
        const bool flushed = flush();
        return !m_cause.isEmpty() ? m_cause : flushed ? syncToDisk(*this) : errorString();
    }

protected:
    /// When a disk fills during a large write, Qt takes the part that fitted for a success. Writing on from there
    /// makes it meet the error.
    qint64 writeData(const char* data, qint64 size) override {
        for (qint64 done = 0; done < size && m_cause.isEmpty();) {
            const qint64 written = QTemporaryFile::writeData(data + done, size - done);
            if (written <= 0) {
                m_cause = errorString();
            }
            done += written;
        }
        return m_cause.isEmpty() ? size : -1;
    }

private:
    QString m_cause;
};

/// What the umask and the folder allow a new file. A temporary file is private whatever they allow.
QFile::Permissions permissionsOfNewFile(const QString& unusedName) {
    QFile probe(unusedName);
    const bool made = probe.open(QIODevice::WriteOnly | QIODevice::NewOnly);
    const QFile::Permissions permissions = made ? probe.permissions() : QFile::ReadOwner | QFile::WriteOwner;
    probe.remove();
    return permissions;
}

/// Windows takes these names for devices, in any folder and with any suffix.
bool isDeviceName(const QString& name) {
    static const QRegularExpression device(R"(^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    return name.contains(device);
}

[[maybe_unused]] void requireWindowsNames(const QString& path) {
    static const QRegularExpression drive("^[A-Za-z]:");
    static const QRegularExpression forbidden(R"([\x00-\x1f<>:"|?*])");
    for (const QString& name : QDir::fromNativeSeparators(path).remove(drive).split('/')) {
        if (name.contains(forbidden) || isDeviceName(name)) {
            throw unwritable(path, Tr::tr("Windows does not allow the name %1").arg(name),
                             Tr::tr("Choose another name or folder for the output."));
        }
    }
}

QString portableName(QString name) {
    static const QRegularExpression forbidden(
        R"([\x00-\x1f\x7f\x{202a}-\x{202e}\x{2066}-\x{2069}<>:"/\\|?*]|^[-. ]|[. ]$)");
    constexpr int longestInBytes = 200;
    name.truncate(longestInBytes);
    while (name.toUtf8().size() > longestInBytes || (!name.isEmpty() && name.back().isHighSurrogate())) {
        name.chop(1);
    }
    name.replace(forbidden, "_");
    return name.isEmpty() || isDeviceName(name) ? '_' + name : name;
}

} // namespace

InputError unwritable(const QString& path, const QString& cause, const QString& remedy) {
    const QString usual =
        Tr::tr("Close it in other programs, or choose a folder that you may write to, on a disk with free space.");
    return InputError(
        {path, {}, Tr::tr("The file cannot be written (%1).").arg(cause), remedy.isEmpty() ? usual : remedy});
}

QString renamePatiently(const QString& from, const QString& to) {
    constexpr int attempts = 100;
    constexpr int pauseInMilliseconds = 50;
    QString cause = renameOver(from, to);
    for (int attempt = 0; attempt < attempts && !cause.isEmpty(); ++attempt) {
        QThread::msleep(pauseInMilliseconds);
        cause = renameOver(from, to);
    }
    return cause;
}

void makeFolderFor(const QString& path) {
#ifdef Q_OS_WIN
    requireWindowsNames(path);
#endif
    // On Windows, Qt fails if another thread makes a parent meanwhile, and std::filesystem knows no shares.
    static std::mutex oneAtATime;
    const std::lock_guard lock(oneAtATime);
    if (!QDir().mkpath(QFileInfo(path).absolutePath())) {
        throw unwritable(path, qt_error_string());
    }
}

void requireReplaceable(const QString& path) {
    if (const QFileInfo target(path); target.exists() && (!target.isFile() || !target.isWritable())) {
        throw unwritable(path, target.isFile() ? Tr::tr("it is read-only") : Tr::tr("it is a folder or a device"));
    }
}

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    QFileInfo target(path);
    if (target.isSymbolicLink()) {
        target.setFile(target.exists() ? target.canonicalFilePath() : target.symLinkTarget());
    }
    const bool replacing = target.exists();
    requireReplaceable(path);
    makeFolderFor(target.filePath());

    auto draft = std::make_unique<DraftFile>(target);
    if (!draft->open()) {
        throw unwritable(path, draft->errorString());
    }
    write(*draft);
    if (const QString cause = draft->finish(); !cause.isEmpty()) {
        throw unwritable(path, cause);
    }
    const QString drafted = draft->fileName(); // On Linux it has had no name until now, so a crash leaves nothing.
    if (drafted.isEmpty()) {
        throw unwritable(path, draft->errorString());
    }
    draft->setPermissions(replacing ? target.permissions() : permissionsOfNewFile(drafted + '~'));
    draft->setAutoRemove(false);
    draft.reset(); // Windows renames no open file.

    if (const QString cause = renamePatiently(drafted, target.filePath()); !cause.isEmpty()) {
        // Some clients of a share delete the old file before they rename. The draft is then the only copy.
        if (replacing && !QFileInfo::exists(target.filePath())) {
            throw unwritable(path, cause, Tr::tr("Its content is kept in %1.").arg(QDir::toNativeSeparators(drafted)));
        }
        QFile::remove(drafted);
        throw unwritable(path, cause);
    }
}

void writeFile(const QString& path, const QByteArray& bytes) {
    writeFile(path, [&](QIODevice& device) { device.write(bytes); });
}

void protectInputs(const QStringList& outputs, const QStringList& inputs) {
    QSet<QString> canonicalInputs;
    for (const QString& input : inputs) {
        canonicalInputs << QFileInfo(input).canonicalFilePath().toCaseFolded();
    }
    for (const QString& output : outputs) {
        const QString existing = QFileInfo(output).canonicalFilePath();
        if (!existing.isEmpty() && canonicalInputs.contains(existing.toCaseFolded())) {
            throw InputError({output,
                              {},
                              Tr::tr("This file is an input, and is never replaced."),
                              Tr::tr("Choose another name or folder for the output.")});
        }
    }
}

QStringList safeFileNames(const QStringList& names, const QStringList& taken) {
    QSet<QString> used;
    const auto claim = [&](const QString& name) {
        const qsizetype before = used.size();
        used << name.normalized(QString::NormalizationForm_C).toCaseFolded();
        return used.size() > before;
    };
    for (const QString& name : taken) {
        claim(name);
    }
    // Names that need no change go first, so that an altered name never takes theirs.
    QStringList files(names.size());
    for (int i = 0; i < names.size(); ++i) {
        if (portableName(names[i]) == names[i] && claim(names[i])) {
            files[i] = names[i];
        }
    }
    for (int i = 0; i < names.size(); ++i) {
        for (int copy = 1; files[i].isEmpty(); ++copy) {
            const QString file = portableName(names[i]) + (copy == 1 ? QString() : '_' + QString::number(copy));
            if (claim(file)) {
                files[i] = file;
            }
        }
    }
    return files;
}

} // namespace decant::io
