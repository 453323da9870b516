#include "ui/plots/figure.h"

namespace decant::ui {

void Figure::dropEmptySeries() {
    std::erase_if(markers, [](const Markers& series) { return series.points.empty(); });
    std::erase_if(bars, [](const Bars& series) { return series.tops.empty(); });
}

Ink seriesInk(int index) {
    constexpr int first = static_cast<int>(Ink::Blue);
    return static_cast<Ink>(first + std::abs(index) % (static_cast<int>(Ink::Violet) - first + 1));
}

Shape seriesShape(int index) {
    return static_cast<Shape>(std::abs(index) % static_cast<int>(Shape::Ring));
}

Ink toneInk(io::Tone tone) {
    switch (tone) {
    case io::Tone::Good:
        return Ink::Good;
    case io::Tone::Caution:
        return Ink::Caution;
    case io::Tone::Alert:
        return Ink::Alert;
    case io::Tone::Muted:
        return Ink::Muted;
    case io::Tone::Plain:
        break;
    }
    return Ink::Blue;
}

Shape toneShape(io::Tone tone) {
    switch (tone) {
    case io::Tone::Good:
        return Shape::Disc;
    case io::Tone::Caution:
        return Shape::Triangle;
    case io::Tone::Alert:
        return Shape::Diamond;
    case io::Tone::Muted:
        return Shape::Ring;
    case io::Tone::Plain:
        break;
    }
    return Shape::Square;
}

} // namespace decant::ui
