#pragma once

#include <QByteArray>
#include <QString>

class QFileDevice;

/// System calls that Qt does not offer. It syncs and renames only inside QSaveFile, which gives up at the first
/// refusal.
namespace decant::io {

/// Waits until what was flushed to `file` is on its disk. Returns the system's reason if it failed, or else nothing.
[[nodiscard]] QString syncToDisk(const QFileDevice& file);

/// Renames `from` to `to` in one step, replacing it. Returns the system's reason if it failed, or else nothing.
[[nodiscard]] QString renameOver(const QString& from, const QString& to);

#ifdef Q_OS_WIN
/// The text that `bytes` hold in one of Windows' code pages.
[[nodiscard]] QString fromCodePage(unsigned codePage, const QByteArray& bytes);
#endif

} // namespace decant::io
