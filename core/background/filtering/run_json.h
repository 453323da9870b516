#pragma once

#include "core/background/filtering/run_result.h"

namespace decant::background {

/// The whole result, model and inputs included.
[[nodiscard]] QJsonObject toJson(const RunResult& result);

/// Computes nothing. Throws io::InputError, naming `path`, if the parts do not fit together.
[[nodiscard]] RunResult runResultFromJson(const QJsonObject& json, const QString& path);

} // namespace decant::background
