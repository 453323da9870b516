#pragma once

namespace decant::ui {

/// What dragging in a plot does. A click picks and the wheel zooms with any of them.
enum class PointerTool { Pan, Lasso, Rectangle };

} // namespace decant::ui
