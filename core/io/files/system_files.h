#pragma once

#include <QString>

class QFileDevice;

/// Two calls that Qt makes only inside QSaveFile, which gives up at the first refusal.
namespace decant::io {

/// Waits until what was flushed to `file` is on its disk. Returns the system's reason if it failed, or else nothing.
[[nodiscard]] QString syncToDisk(const QFileDevice& file);

/// Renames `from` to `to` in one step, replacing it. Returns the system's reason if it failed, or else nothing.
[[nodiscard]] QString renameOver(const QString& from, const QString& to);

} // namespace decant::io
