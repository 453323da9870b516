#pragma once

#include "core/io/output/table.h"

#include <QIcon>

namespace decant::ui {

/// A tone's shape: a tick in a disc, a triangle, a diamond or a ring. Plain has none.
[[nodiscard]] QIcon toneIcon(io::Tone tone);

} // namespace decant::ui
