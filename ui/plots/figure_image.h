#pragma once

#include "ui/plots/figure_extent.h"

#include <QByteArray>
#include <QPicture>
#include <QSize>

/// Figures for paper: on white whatever the theme, under their title and note. Call these on the window's thread.
namespace decant::ui {

enum class ImageFormat { Png, Svg, Pdf };

/// The build for Windows has no Qt SVG, and must not be asked for that format.
#ifdef DECANT_WITHOUT_SVG
constexpr bool canWriteSvg = false;
#else
constexpr bool canWriteSvg = true;
#endif

/// The file of an image of this size in screen pixels.
[[nodiscard]] QByteArray figureImage(const Figure& figure, const Extent& extent, QSize size, ImageFormat format);

/// The whole figure as drawing commands, which any thread can play onto a page.
[[nodiscard]] QPicture figurePicture(const Figure& figure, QSize size);

} // namespace decant::ui
