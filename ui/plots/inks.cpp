#include "ui/plots/inks.h"

#include <array>

namespace decant::ui {

QColor inkColour(Ink ink, Theme theme, double opacity) {
    // After Okabe and Ito's palette, with the palest and darkest inks shifted to stand out on each background.
    constexpr std::array<QRgb, 9> onLight{0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9,
                                          0xd55e00, 0xa39a12, 0x4b3a96, 0xffe270};
    constexpr std::array<QRgb, 9> onDark{0x3d9be0, 0xe69f00, 0x1fbf92, 0xdb8ab8, 0xa4dbf7,
                                         0xf0722a, 0xf0e442, 0x9f8cf0, 0x75651c};
    constexpr std::array tones{io::Tone::Plain, io::Tone::Muted, io::Tone::Good, io::Tone::Caution, io::Tone::Alert};
    const auto index = static_cast<std::size_t>(ink);
    QColor colour = index < tones.size() ? toneColour(tones.at(index), theme)
                                         : QColor((theme == Theme::Light ? onLight : onDark).at(index - tones.size()));
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QCPColorGradient scaleGradient(const ColourScale& scale) {
    QCPColorGradient gradient;
    if (scale.turningPoint) {
        constexpr double step = 1e-3;
        const double turn = std::clamp((*scale.turningPoint - scale.range.low) / (scale.range.high - scale.range.low),
                                       step, 1 - 2 * step);
        gradient.setColorStops({{0, 0x2f6fa8}, {turn, 0xc4dcee}, {turn + step, 0xfbc27a}, {1, 0xb02e00}});
    } else {
        gradient.setColorStops({{0, 0x6544a8}, {0.3, 0x3b74ab}, {0.55, 0x22a393}, {0.8, 0x7ad151}, {1, 0xf2dc20}});
    }
    return gradient;
}

} // namespace decant::ui
