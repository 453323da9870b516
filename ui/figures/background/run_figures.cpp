#include "ui/figures/background/run_figures.h"

#include "core/background/vocabulary.h"
#include "core/io/tr.h"
#include "ui/figures/background/background_axes.h"
#include "ui/figures/background/taxon_figure.h"

#include <algorithm>
#include <limits>

namespace decant::ui {

QString driftTitle(const background::Drift& drift) {
    return drift.verdict == background::DriftVerdict::Undecided
               ? Tr::tr("Drift not checked")
               : Tr::tr("Drift: %1").arg(io::termOf(drift.verdict).label);
}

Figure driftFigure(const background::Drift& drift) {
    const background::Ordination& ordination = drift.ordination;
    Figure figure = ordinationPlane(driftTitle(drift), ordination);
    figure.note = background::reasonFor(drift);
    Markers training{Tr::tr("Training libraries of like input"), Ink::Sky, Shape::Disc, 8};
    Markers controls{Tr::tr("Negative controls"), Ink::Orange, Shape::Square, 10};
    for (int i = 0; i < std::ssize(ordination.points); ++i) {
        const background::OrdinationPoint& point = ordination.points[i];
        (point.group == background::controlGroup ? controls : training).add({point.pc1, point.pc2}, i);
    }
    figure.markers = {training, controls};
    figure.dropEmptySeries();
    figure.describe = [points = ordination.points](int id) { return points[id].library; };
    return figure;
}

Figure frequencyFigure(const io::Cohort& batch, int taxon) {
    const background::FrequencyFit fit = background::frequencyFit(batch, taxon);
    Figure figure{{},
                  fit.points.empty() ? Tr::tr("No library that holds it has a concentration.") : QString(),
                  {Tr::tr("Library concentration (%1)").arg(io::unitSymbol(batch.unit)), true},
                  {Tr::tr("Frequency (reads over total reads)"), true}};
    setSpeciesTitle(figure, batch.taxa[taxon]);
    Markers samples{Tr::tr("Samples"), Ink::Blue};
    Markers blanks{Tr::tr("Blanks"), Ink::Green, Shape::Square};
    QHash<int, QString> captions;
    Span span{std::numeric_limits<double>::max(), 0};
    for (const background::FrequencyPoint& point : fit.points) {
        (point.control ? blanks : samples).add({point.concentration, point.frequency}, point.library);
        captions[point.library] = readsCaption(batch.libraries[point.library], taxon);
        span = {std::min(span.low, point.concentration), std::max(span.high, point.concentration)};
    }
    if (fit.level && fit.product && span.low < span.high) {
        figure.curves = {{Tr::tr("If a contaminant"),
                          Ink::Orange,
                          false,
                          {{span.low, *fit.product / span.low}, {span.high, *fit.product / span.high}}},
                         {Tr::tr("If real"), Ink::Text, true, {{span.low, *fit.level}, {span.high, *fit.level}}}};
    }
    figure.markers = {samples, blanks};
    figure.dropEmptySeries();
    figure.describe = [captions](int id) { return captions.value(id); };
    return figure;
}

} // namespace decant::ui
