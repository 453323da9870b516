#include "ui/figures/background/trend_figure.h"

#include "core/history/history_tables.h"
#include "core/io/quoting.h"
#include "core/io/tr.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <set>

namespace decant::ui {
namespace {

using history::ChartSignal;
using history::Trend;
using history::TrendMeasure;
using history::TrendPoint;

double dayOf(const TrendPoint& point) {
    return static_cast<double>(point.reading.date.toJulianDay());
}

QString describeTrendPoint(const history::History& past, TrendMeasure measure, const TrendPoint& point) {
    QStringList runs;
    for (const int run : history::runsOf(past, point.libraries)) {
        runs << past.runs()[run].name;
    }
    QStringList lines{io::dateText(point.reading.date) + ", " + io::someOf(runs)};
    for (const auto field : {&history::LibraryRecord::lot, &history::LibraryRecord::assay}) {
        lines << io::someOf(history::statedBy(past, point.libraries, field));
    }
    const QString value = history::valueText(measure, point.reading.value());
    lines << (history::isShare(measure)
                  ? Tr::tr("%1 of %2 patients").arg(point.reading.count).arg(point.reading.exposure)
                  : Tr::tr("%1, over %n library(ies)", nullptr, static_cast<int>(point.libraries.size())).arg(value));
    if (const auto& limits = point.verdict.limits) {
        lines << Tr::tr("Usual: %1. Limit: %2.")
                     .arg(history::valueText(measure, limits->centre), history::valueText(measure, limits->limit));
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

/// Turns a trend's values into heights: percentages, millions of reads, or RPM on a log scale whose foot takes zero.
class TrendScale {
public:
    explicit TrendScale(const Trend& trend)
        : m_share(history::isShare(trend.measure)), m_unit(m_share                                ? 100
                                                           : trend.measure == TrendMeasure::Reads ? 1e-6
                                                                                                  : 1) {
        for (const TrendPoint& point : trend.points) {
            const history::ChartLimits limits = point.verdict.limits.value_or(history::ChartLimits());
            for (const double value : {point.reading.value(), limits.centre, limits.limit}) {
                m_low = value > 0 ? std::min(m_low, m_unit * value) : m_low;
                m_high = std::max(m_high, m_unit * value);
            }
            m_zeros = m_zeros || point.reading.count == 0;
        }
        m_low = m_high == 0 ? 1 : m_zeros ? m_low / 3 : m_low;
        m_high = std::max(m_high, m_share ? 10 : 2 * m_low);
    }

    [[nodiscard]] double operator()(double value) const { return std::max(m_unit * value, m_share ? 0 : m_low); }
    [[nodiscard]] bool hasZeros() const { return m_zeros && !m_share; }

    [[nodiscard]] Axis axis() const {
        if (m_share) {
            return {.title = Tr::tr("% of patients"), .range = Span{0, 1.12 * m_high}};
        }
        const double margin = std::pow(m_high / m_low, 0.09);
        return {.title = m_unit < 1 ? Tr::tr("Million reads") : Tr::tr("RPM"),
                .logarithmic = true,
                .range = Span{m_low / margin, m_high * margin}};
    }

private:
    bool m_share;
    double m_unit;
    double m_low = std::numeric_limits<double>::infinity();
    double m_high = 0;
    bool m_zeros = false;
};

void markLotChanges(Figure& figure, const history::History& past, const Trend& trend) {
    std::set<int> lots;
    double marked = dayOf(trend.points.front());
    double before = marked;
    double today = marked;
    for (const TrendPoint& point : trend.points) {
        before = dayOf(point) > today ? std::exchange(today, dayOf(point)) : before;
        for (const int library : point.libraries) {
            if (lots.insert(past.libraries()[library].lotGroup).second && today > marked) {
                figure.rules.push_back(
                    {Tr::tr("New lot"), Qt::Vertical, today - std::min(today - before, 7.0) / 2, Ink::Violet});
                marked = today;
            }
        }
    }
}

/// Each lot and assay has its own line and limits.
void addTrendSeries(Figure& figure, const history::History& past, const Trend& trend, const TrendScale& scale,
                    double spacing) {
    struct LotSeries {
        Markers markers;
        Curve centre;
        Curve limit;
    };
    std::map<int, LotSeries> series;
    Markers alerts{Tr::tr("Alert"), Ink::Alert, Shape::Ring, 14};
    Bars bars{{}, Ink::Blue, 0.7 * spacing};
    for (int id = 0; id < std::ssize(trend.points); ++id) {
        const TrendPoint& point = trend.points[id];
        const QPointF place(dayOf(point), scale(point.reading.value()));
        LotSeries& own = series[history::isShare(trend.measure) ? 0 : past.libraries()[point.libraries.front()].series];
        own.markers.add(place, id);
        bars.tops.push_back(place);
        bars.ids.push_back(id);
        if (const auto& limits = point.verdict.limits) {
            for (const double side : {-spacing / 2, spacing / 2}) {
                own.centre.points.emplace_back(place.x() + side, scale(limits->centre));
                own.limit.points.emplace_back(place.x() + side, scale(limits->limit));
            }
        }
        if (point.verdict.signal != ChartSignal::None) {
            alerts.add(place, id);
        }
    }
    auto later = std::ssize(series);
    for (auto& [group, own] : series) {
        if (!own.centre.points.empty()) {
            figure.curves.push_back({Tr::tr("Usual"), Ink::Muted, false, own.centre.points});
            if (trend.measure != TrendMeasure::InPatients) {
                figure.curves.push_back({Tr::tr("Limit"), Ink::Alert, true, own.limit.points});
            }
        }
        if (!history::isShare(trend.measure)) {
            constexpr int inks = 8;
            constexpr int mostInKey = 12;
            const auto firstUse = std::ranges::find(past.libraries(), group, &history::PastLibrary::series);
            own.markers.name = --later < mostInKey ? history::seriesName(*firstUse) : QString();
            own.markers.ink = seriesInk(group);
            own.markers.shape = group / inks % 2 == 0 ? Shape::Disc : Shape::Square;
            figure.curves.push_back({{}, own.markers.ink, false, own.markers.points});
            figure.markers.push_back(std::move(own.markers));
        }
    }
    if (history::isShare(trend.measure)) {
        figure.bars.push_back(std::move(bars));
    }
    if (!alerts.points.empty()) {
        figure.markers.push_back(std::move(alerts));
    }
}

} // namespace

Figure trendFigure(const history::SharedHistory& history, const Trend& trend) {
    Figure figure{.title = io::termOf(trend.measure).label, .x = {.dates = true}, .subject = trend.organism};
    if (trend.points.empty()) {
        figure.note = Tr::tr("No such library in this period.");
        return figure;
    }
    const auto first = static_cast<double>(trend.first.toJulianDay());
    const auto last = static_cast<double>(trend.last.toJulianDay());
    double spacing = std::max(7.0, (last - first) / 20);
    for (std::size_t index = 1; index < trend.points.size(); ++index) {
        const double gap = dayOf(trend.points[index]) - dayOf(trend.points[index - 1]);
        spacing = gap > 0 ? std::min(spacing, gap) : spacing;
    }
    const double margin = std::max({spacing, 0.02 * (last - first), (7 - last + first) / 2});
    const TrendScale scale(trend);
    figure.x.range = Span{first - margin, last + margin};
    figure.y = scale.axis();
    if (scale.hasZeros()) {
        figure.rules.push_back({Tr::tr("No reads"), Qt::Horizontal, scale(0)});
    }
    if (trend.measure < TrendMeasure::InPatients && !trend.hasLimits()) {
        figure.note = Tr::tr("Too few runs so far for limits or alerts.");
    }
    const auto isZero = [](const TrendPoint& point) { return point.reading.count == 0; };
    if (trend.measure == TrendMeasure::Detections && std::ranges::all_of(trend.points, isZero)) {
        figure.note = Tr::tr("It was detected in no patient.");
    }
    markLotChanges(figure, *history, trend);
    addTrendSeries(figure, *history, trend, scale, spacing);
    figure.describe = [history, trend](int id) {
        return describeTrendPoint(*history, trend.measure, trend.points[id]);
    };
    return figure;
}

} // namespace decant::ui
