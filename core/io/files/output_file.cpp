#include "core/io/files/output_file.h"

#include "core/io/input_error.h"
#include "core/io/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QSet>

namespace decant::io {
namespace {

/// When a disk fills during a large write, QSaveFile takes the part that fitted for a success. Writing on from there
/// makes it meet the error.
class WholeSaveFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

    /// The first error, which later calls clear from errorString.
    [[nodiscard]] QString cause() const { return m_cause.isEmpty() ? errorString() : m_cause; }

protected:
    qint64 writeData(const char* data, qint64 size) override {
        for (qint64 done = 0; done < size;) {
            const qint64 written = QSaveFile::writeData(data + done, size - done);
            if (written <= 0) {
                m_cause = cause();
                return -1;
            }
            done += written;
        }
        return size;
    }

private:
    QString m_cause;
};

QString portableName(QString name) {
    static const QRegularExpression forbidden(R"([\x00-\x1f\x7f<>:"/\\|?*]|^[-. ]|[. ]$)");
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d) *(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    constexpr int longestInBytes = 200;
    name.truncate(longestInBytes);
    while (name.toUtf8().size() > longestInBytes || (!name.isEmpty() && name.back().isHighSurrogate())) {
        name.chop(1);
    }
    name.replace(forbidden, "_");
    return name.isEmpty() || name.contains(device) ? '_' + name : name;
}

} // namespace

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    QDir().mkpath(QFileInfo(path).path());
    WholeSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        // Before Qt 6.8, commit() overlooks a failure to write the last buffer.
        if (file.flush() && file.commit()) {
            return;
        }
    }
    throw InputError(
        {path,
         {},
         Tr::tr("The file cannot be written (%1).").arg(file.cause()),
         Tr::tr("Close it in other programs, or choose a folder that you may write to, on a disk with free space.")});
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
