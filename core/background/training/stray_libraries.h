#pragma once

#include "core/background/model/model.h"

#include <QStringList>

namespace decant::background {

/// The fitted libraries whose background is far from what their concentration or input mass predicts, as after a
/// mistyped value or unit. One such library can widen every taxon's band enough to hide an infection.
[[nodiscard]] QStringList strayLibraries(const Model& model);

} // namespace decant::background
