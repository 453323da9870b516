#include "ui/figures/singlecell/distance_figure.h"

#include "core/io/tr.h"

namespace decant::ui {

Figure distanceFigure(const singlecell::Screening& screening) {
    const singlecell::published::DistanceHistogram& histogram = screening.published.histogram;
    Figure figure{.title = Tr::tr("Distances from the window with the greatest dip"),
                  .note = Tr::tr("The assembly is too small for the dip test."),
                  .x = {histogram.onComponents ? Tr::tr("Distance on the principal components")
                                               : Tr::tr("Distance on the t-SNE plane")},
                  .y = {Tr::tr("Windows")}};
    if (histogram.counts.empty()) {
        return figure;
    }
    figure.note = (histogram.dip > histogram.criticalDip
                       ? Tr::tr("The dip is %1, above the %2 that chance reaches: there is more than one peak.")
                       : Tr::tr("The dip is %1, within the %2 that chance reaches: there is one peak."))
                      .arg(io::displayText(histogram.dip), io::displayText(histogram.criticalDip));
    Bars& bars = figure.bars.emplace_back(Bars{.width = histogram.binWidth});
    for (int bin = 0; bin < std::ssize(histogram.counts); ++bin) {
        bars.tops.emplace_back((bin + 0.5) * histogram.binWidth, histogram.counts[bin]);
        bars.ids.push_back(bin);
    }
    figure.describe = [histogram](int bin) {
        return Tr::tr("%n window(s) at %1 to %2", nullptr, histogram.counts[bin])
            .arg(io::displayText(bin * histogram.binWidth), io::displayText((bin + 1) * histogram.binWidth));
    };
    return figure;
}

} // namespace decant::ui
