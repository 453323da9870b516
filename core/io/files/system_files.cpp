#include "core/io/files/system_files.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#endif

namespace decant::io {

#ifdef Q_OS_WIN

namespace {

/// MinGW frees a thread's thread_local objects before it destroys them, so that a thread which has used Qt's JIT stack
/// for regular expressions crashes or hangs as it ends. For the same reason Decant's own code has no thread_local.
[[maybe_unused]] const bool matchesWithoutJit = qputenv("QT_ENABLE_REGEXP_JIT", "0");

/// The form of a path that may be longer than 260 characters.
std::wstring extendedPath(const QString& path) {
    const QString native = QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath());
    return (native.startsWith(R"(\\)") ? R"(\\?\UNC)" + native.mid(1) : R"(\\?\)" + native).toStdWString();
}

} // namespace

QString syncToDisk(const QFileDevice& file) {
    const bool done = FlushFileBuffers(reinterpret_cast<HANDLE>(_get_osfhandle(file.handle())));
    const bool impossible = GetLastError() == ERROR_INVALID_FUNCTION || GetLastError() == ERROR_NOT_SUPPORTED;
    return done || impossible ? QString() : qt_error_string();
}

QString renameOver(const QString& from, const QString& to) {
    const std::wstring source = extendedPath(from);
    const std::wstring target = extendedPath(to);
    return MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING) ? QString() : qt_error_string();
}

QString fromCodePage(unsigned codePage, const QByteArray& bytes) {
    // Wine lacks GB18030, but has GBK, the part of it that Excel writes.
    const unsigned page = codePage == 54936 && !IsValidCodePage(codePage) ? 936 : codePage;
    const int size = static_cast<int>(bytes.size());
    QString text(size, Qt::Uninitialized);
    text.truncate(MultiByteToWideChar(page, 0, bytes.constData(), size, reinterpret_cast<wchar_t*>(text.data()), size));
    return text;
}

#else

QString syncToDisk(const QFileDevice& file) {
    const bool done = fsync(file.handle()) == 0;
    const bool impossible = errno == EINVAL || errno == ENOTSUP || errno == ENOSYS;
    return done || impossible ? QString() : qt_error_string();
}

QString renameOver(const QString& from, const QString& to) {
    const QByteArray source = QFile::encodeName(from);
    const QByteArray target = QFile::encodeName(to);
    return std::rename(source.constData(), target.constData()) == 0 ? QString() : qt_error_string();
}

#endif

} // namespace decant::io
