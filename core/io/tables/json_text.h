#pragma once

#include "core/numerics/progress.h"

#include <QJsonObject>

namespace decant::io {

/// Parses a JSON object within the limits. Throws InputError, also for a name that one object has twice, since
/// QJsonDocument would silently keep the last.
[[nodiscard]] QJsonObject parseJsonObject(const QByteArray& text, const QString& path,
                                          const numerics::Progress& progress = {});

} // namespace decant::io
