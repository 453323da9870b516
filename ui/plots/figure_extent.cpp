#include "ui/plots/figure_extent.h"

#include <cmath>
#include <limits>

namespace decant::ui {
namespace {

/// The least and greatest of the values that an axis can show.
class AxisBounds {
public:
    explicit AxisBounds(const Axis& axis) : m_axis(axis) {}

    void add(double value) {
        value = m_axis.logarithmic ? std::log10(value) : value;
        if (std::isfinite(value)) {
            m_low = std::min(m_low, value);
            m_high = std::max(m_high, value);
        }
    }

    [[nodiscard]] Span span(bool fromZero) const {
        if (m_axis.range) {
            return *m_axis.range;
        }
        if (!m_axis.categories.isEmpty()) {
            return {-0.5, static_cast<double>(m_axis.categories.size()) - 0.5};
        }
        const double margin = m_high > m_low ? 0.07 * (m_high - m_low) : 0.5;
        const Span padded = m_low > m_high ? Span() : Span{m_low - margin, m_high + margin};
        if (m_axis.logarithmic) {
            return {std::pow(10.0, padded.low), std::pow(10.0, padded.high)};
        }
        return {fromZero && m_low == 0 ? 0 : padded.low, padded.high};
    }

private:
    const Axis& m_axis;
    double m_low = std::numeric_limits<double>::infinity();
    double m_high = -std::numeric_limits<double>::infinity();
};

} // namespace

Extent wholeExtent(const Figure& figure) {
    AxisBounds x(figure.x);
    AxisBounds y(figure.y);
    const auto add = [&](const std::vector<QPointF>& points) {
        for (const QPointF point : points) {
            x.add(point.x());
            y.add(point.y());
        }
    };
    for (const Markers& markers : figure.markers) {
        add(markers.points);
    }
    for (const Curve& curve : figure.curves) {
        add(curve.points);
    }
    for (const Band& band : figure.bands) {
        add(band.lower);
        add(band.upper);
    }
    for (const Bars& bars : figure.bars) {
        for (const QPointF top : bars.tops) {
            add({{top.x() - bars.width / 2, 0}, {top.x() + bars.width / 2, top.y()}});
        }
    }
    for (const Rule& rule : figure.rules) {
        (rule.orientation == Qt::Horizontal ? y : x).add(rule.position);
    }
    if (figure.heatmap) {
        add({{-0.5, -0.5}, {figure.heatmap->columns - 0.5, figure.heatmap->rows - 0.5}});
    }
    return {x.span(false), y.span(!figure.bars.empty())};
}

} // namespace decant::ui
