#include "ui/figures/validation/detection_figure.h"

#include "core/io/tr.h"

#include <cmath>

namespace decant::ui {

Figure detectionFigure(const validation::SpikedSeries& series) {
    Figure figure{series.organism};
    figure.titleIsSpecies = true;
    const QString level = Tr::tr("Spike level");
    figure.x = {series.unit.isEmpty() ? level : Tr::tr("%1 (%2)").arg(level, series.unit), true};
    figure.y = {Tr::tr("Detected (%)"), false, {}, false, Span{-5, 105}};
    Markers tested{Tr::tr("Tested levels"), Ink::Blue, Shape::Disc, 9};
    for (int id = 0; const validation::SpikeLevel& one : series.levels) {
        if (one.valid > 0) {
            tested.add({one.level, 100.0 * one.detected / one.valid}, id);
        }
        ++id;
    }
    figure.markers = {tested};
    figure.describe = [levels = series.levels](int id) {
        return Tr::tr("%1: %2").arg(io::displayText(levels[id].level),
                                    Tr::tr("%1 of %2").arg(levels[id].detected).arg(levels[id].valid));
    };
    if (const std::optional<double> limit = series.limit(); limit && series.fit) {
        constexpr int steps = 80;
        const double lowest = std::log10(series.levels.front().level);
        const double highest = std::log10(series.levels.back().level);
        Curve& curve = figure.curves.emplace_back(Curve{Tr::tr("Probit"), Ink::Text});
        for (int step = 0; step <= steps; ++step) {
            const double dose = lowest + (highest - lowest) * step / steps;
            curve.points.emplace_back(std::pow(10, dose), 100 * series.fit->chanceAt(dose));
        }
        figure.note = Tr::tr("Detected 95% of the time at %1 %2").arg(io::displayText(*limit), series.unit).trimmed();
        figure.rules = {{Tr::tr("Limit of detection"), Qt::Vertical, *limit, Ink::Orange}};
    }
    figure.dropEmptySeries();
    return figure;
}

} // namespace decant::ui
