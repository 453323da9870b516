#pragma once

#include "core/io/output/table.h"

#include <QLineF>
#include <QPointF>
#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

/// A figure is plain data, with no widget in it: it can be built on any thread, checked in a test, and drawn alike in
/// the window, in an exported image and in a PDF report. Coordinates are in the axes' own units.
namespace decant::ui {

/// A colour by its role. The theme supplies the shade, and all are safe for colour-blind readers.
enum class Ink { Text, Muted, Good, Caution, Alert, Blue, Orange, Green, Pink, Sky, Red, Yellow, Violet, Halo };

enum class Shape { Disc, Square, Triangle, Diamond, TriangleDown, Ring, Cross, Star };

/// The ink and shape of the `index`-th of several groups. Together they tell 40 groups apart.
[[nodiscard]] Ink seriesInk(int index);
[[nodiscard]] Shape seriesShape(int index);

/// The ink and shape of a status, matching its icon in tables.
[[nodiscard]] Ink toneInk(io::Tone tone);
[[nodiscard]] Shape toneShape(io::Tone tone);

struct Span {
    double low = 0;
    double high = 1;
};

struct Axis {
    QString title; ///< With its unit.
    bool logarithmic = false;
    QStringList categories;    ///< If not empty, the labels at 0, 1, 2…; on the y axis they run downwards.
    bool italic = false;       ///< For categories that are species.
    std::optional<Span> range; ///< By default, all of the data.
    bool dates = false;        ///< For x: it runs in Julian days, and a DateChart shows the figure.
};

/// A series with a name appears in the legend.
struct Markers {
    QString name;
    Ink ink = Ink::Blue;
    Shape shape = Shape::Disc;
    double size = 7; ///< At 0 the series is only an entry of the legend, by which its points can be picked.
    std::vector<QPointF> points;
    std::vector<int> ids;       ///< One a point, or none if they cannot be picked. Points may share an id.
    std::vector<double> shades; ///< One a point, on the figure's colour scale, or none. NaN is grey.
    bool italic = false;
    std::vector<bool> crossed; ///< One a point, or none. A crossed point is a cross of its colour.
    double cellShare = 0; ///< If given, the size as a share of the distance between whole coordinates, as for wells.

    void add(QPointF point, int id) {
        points.push_back(point);
        ids.push_back(id);
    }
};

struct Curve {
    QString name;
    Ink ink = Ink::Blue;
    bool dashed = false;
    std::vector<QPointF> points;
};

/// The area between two curves with the same x values.
struct Band {
    QString name;
    Ink ink = Ink::Blue;
    std::vector<QPointF> lower;
    std::vector<QPointF> upper;
};

struct Bars {
    QString name;
    Ink ink = Ink::Blue;
    double width = 0.8;
    std::vector<QPointF> tops; ///< The middle of each bar's top.
    std::vector<int> ids;      ///< As for markers.
};

/// Drawn above the markers.
struct Arrows {
    QString name;
    std::vector<QLineF> lines;
};

/// A dashed line across the whole plot, such as a threshold.
struct Rule {
    QString name;
    Qt::Orientation orientation = Qt::Horizontal;
    double position = 0;
    Ink ink = Ink::Muted;
};

/// Cells centred on whole coordinates. A cell's id is row × columns + column.
struct Heatmap {
    int columns = 0;
    int rows = 0;
    std::vector<float> values; ///< By id, on the figure's colour scale. NaN is left blank.
};

struct ColourScale {
    QString title;
    Span range;
    std::optional<double> turningPoint; ///< If given, blue below this value and orange above it.
};

struct Figure {
    QString title;
    QString note; ///< A line under the title, such as the statistics, or why there is nothing to draw.
    Axis x;
    Axis y;
    std::optional<Heatmap> heatmap;
    std::vector<Band> bands;
    std::vector<Bars> bars;
    std::vector<Rule> rules;
    std::vector<Curve> curves;
    std::vector<Markers> markers; ///< Later series are drawn, and picked, above earlier ones.
    std::optional<ColourScale> colourScale;
    std::function<QString(int id)> describe; ///< Plain text for the point, bar or cell under the pointer.
    bool titleIsSpecies = false;
    QString subject; ///< Whose data it is, where the window says so elsewhere. An exported image names it.
    Arrows arrows;

    [[nodiscard]] bool isEmpty() const { return !heatmap && bars.empty() && curves.empty() && markers.empty(); }

    /// Takes out the series of markers and bars that have no points.
    void dropEmptySeries();
};

} // namespace decant::ui
