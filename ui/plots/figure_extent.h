#pragma once

#include "ui/plots/figure.h"

namespace decant::ui {

/// The part of the plane that a plot shows.
struct Extent {
    Span x;
    Span y;
};

/// All of a figure with a margin, or the ranges that its axes ask for.
[[nodiscard]] Extent wholeExtent(const Figure& figure);

} // namespace decant::ui
