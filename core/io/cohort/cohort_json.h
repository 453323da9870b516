#pragma once

#include "core/io/cohort/cohort.h"

#include <QJsonObject>

namespace decant::io {

[[nodiscard]] QJsonObject toJson(const Problem& problem);
[[nodiscard]] Problem problemFromJson(const QJsonValue& json);

[[nodiscard]] QJsonObject toJson(const SourceFile& file);
[[nodiscard]] SourceFile sourceFileFromJson(const QJsonValue& json);

/// Lossless, so libraries keep their order. See sortedByName.
[[nodiscard]] QJsonObject toJson(const Cohort& cohort);

/// Throws InputError, naming `path`, if the JSON breaks a promise that cohort.h makes.
[[nodiscard]] Cohort cohortFromJson(const QJsonValue& json, const QString& path = {});

} // namespace decant::io
