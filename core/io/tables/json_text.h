#pragma once

#include <QJsonObject>

namespace decant::io {

/// Parses a JSON object within the limits. Throws InputError, also for a name that one object has twice, since
/// QJsonDocument would silently keep the last.
[[nodiscard]] QJsonObject parseJsonObject(const QByteArray& text, const QString& path);

} // namespace decant::io
