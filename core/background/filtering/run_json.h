#pragma once

#include "core/background/filtering/run_result.h"
#include "core/numerics/progress.h"

#include <QJsonObject>

namespace decant::background {

/// The whole result, models and inputs included.
[[nodiscard]] QJsonObject toJson(const RunResult& result);

/// Reads format 1 too, and decides nothing anew. Throws io::InputError, naming `path`, if the parts do not fit
/// together.
[[nodiscard]] RunResult runResultFromJson(const QJsonObject& json, const QString& path,
                                          const numerics::Progress& progress = {});

} // namespace decant::background
