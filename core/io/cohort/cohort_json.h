#pragma once

#include "core/io/cohort/cohort.h"

#include <QJsonObject>

namespace decant::io {

/// Lossless, so libraries keep their order. See sortedByName.
[[nodiscard]] QJsonObject toJson(const Cohort& cohort);

/// Reads format 1 too. Throws InputError, naming `path`, if the JSON breaks a promise that cohort.h makes.
[[nodiscard]] Cohort cohortFromJson(const QJsonValue& json, const QString& path = {});

} // namespace decant::io
