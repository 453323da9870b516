#pragma once

#include "core/background/model/model.h"

#include <QJsonObject>

namespace decant::background {

inline constexpr QLatin1String modelSuffix("decant-model");

/// The bytes of a model file.
[[nodiscard]] QByteArray modelBytes(const Model& model);

/// Writes a .decant-model file atomically. Throws io::InputError, also if `path` is one of the model's inputs.
void saveModel(const QString& path, const Model& model);

/// Throws io::InputError for a file that is no model, is damaged or is of a newer version.
[[nodiscard]] Model loadModel(const QString& path);

[[nodiscard]] QJsonObject toJson(const Model& model);

/// Throws io::InputError, naming `path`, if the parts do not fit together.
[[nodiscard]] Model modelFromJson(const QJsonObject& json, const QString& path);

} // namespace decant::background
