#pragma once

#include <QStringList>

namespace decant::io {

/// The files in a folder and the folders below it, in order of path, without hidden and temporary ones.
/// Throws InputError past the limits.
[[nodiscard]] QStringList filesInFolder(const QString& folder);

} // namespace decant::io
