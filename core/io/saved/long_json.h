#pragma once

#include "core/numerics/progress.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QString>

class QIODevice;

namespace decant::io {

/// Parses the JSON object that starts at the device's position, a piece at a time, so that its text is never held
/// whole and `progress` can cancel. Empty if it is broken.
/// A long array that is the value of a member named `folded` is kept as compressed text, for unfoldedArray.
[[nodiscard]] QJsonObject readLongJson(QIODevice& device, const QString& folded, const numerics::Progress& progress);

/// An array, whether readLongJson folded it or not. Empty for anything else.
[[nodiscard]] QJsonArray unfoldedArray(const QJsonValue& value);

} // namespace decant::io
