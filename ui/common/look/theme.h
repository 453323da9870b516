#pragma once

#include "core/io/output/table.h"

#include <QColor>
#include <QPalette>

namespace decant::ui {

enum class Theme { Light, Dark };

/// Gives the whole application the theme's palette and style.
void applyTheme(Theme theme);

[[nodiscard]] Theme themeOf(const QPalette& palette);
[[nodiscard]] QPalette paletteOf(Theme theme);

/// A tone's colour, readable as text on the theme's background.
[[nodiscard]] QColor toneColour(io::Tone tone, Theme theme);

} // namespace decant::ui
