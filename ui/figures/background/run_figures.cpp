#include "ui/figures/background/run_figures.h"

#include "core/background/model/model_tables.h"
#include "core/background/model/taxon_profile.h"
#include "core/background/vocabulary.h"
#include "core/io/tr.h"
#include "ui/figures/background/background_axes.h"
#include "ui/figures/background/taxon_figure.h"

#include <algorithm>
#include <cmath>

namespace decant::ui {
namespace {

QString readsCaption(const io::Library& library, int taxon) {
    const qint64 reads = background::readsOf(library, taxon);
    return Tr::tr("%1\nReads: %2\nRPM: %3")
        .arg(library.name, io::displayText(reads), io::displayText(background::rpmOf(reads, library)));
}

/// The training libraries, and for a finding that was scored the band that it was scored against.
Figure trainingBackdrop(const background::RunResult& result, background::FindingIndex index,
                        const std::vector<double>& runXs) {
    const background::SampleResult& sample = result.samples[index.sample];
    const background::Finding& finding = sample.findings[index.finding];
    const bool published = result.options.method == background::Method::Published;
    const auto depth = static_cast<double>(result.run.libraries[index.sample].totalReads.value_or(1));
    const background::TaxonProfile profile = background::profileOf(
        *result.model, finding.fit.value(), published ? background::Band::Regression : background::Band::Deciding,
        runXs, background::BandLibrary{depth, sample.load.value_or(1)});
    Figure figure = taxonFigure(*result.model, profile);
    for (Markers& training : figure.markers) {
        training.size = 5;
        training.name = &training == &figure.markers.front() ? Tr::tr("Training") : QString();
        for (int& id : training.ids) {
            id += static_cast<int>(result.samples.size());
        }
    }
    figure.curves.front().name = Tr::tr("Expected");
    if (finding.grounds != background::Grounds::Scored) {
        figure.bands.clear();
        figure.curves.clear();
    }
    return figure;
}

} // namespace

Figure findingFigure(const std::shared_ptr<const background::RunResult>& result, background::FindingIndex index) {
    const background::Model& model = *result->model;
    const background::Finding& finding = result->samples[index.sample].findings[index.finding];
    Markers others{Tr::tr("Rest of the run"), Ink::Orange, Shape::Triangle};
    Markers blanks{Tr::tr("Blanks"), Ink::Green, Shape::Square};
    Markers own{result->run.libraries[index.sample].name, Ink::Alert, Shape::Diamond, 13};
    std::vector<double> xs;
    for (int sample = 0; sample < std::ssize(result->samples); ++sample) {
        const io::Library& library = result->run.libraries[sample];
        const qint64 reads = background::readsOf(library, finding.taxon);
        const std::optional<double> covariate = background::covariateOf(library, model.options.covariate);
        if (reads > 0 && covariate && library.totalReads) {
            const bool blank = library.type == io::LibraryType::NegativeControl;
            Markers& rest = blank ? blanks : others;
            (sample == index.sample ? own : rest).add({*covariate, background::rpmOf(reads, library)}, sample);
            xs.push_back(std::log2(*covariate));
        }
    }
    Figure figure =
        finding.fit ? trainingBackdrop(*result, index, xs) : Figure{.x = {background::covariateTitle(model), true}};
    setSpeciesTitle(figure, result->run.taxa[finding.taxon]);
    figure.y = {Tr::tr("RPM"), true};
    figure.markers.insert(figure.markers.end(), {others, blanks, own});
    figure.dropEmptySeries();
    if (!finding.fit) {
        xs.insert(xs.end(), {std::log2(model.lowest), std::log2(model.highest)});
        const auto [lowest, highest] = std::minmax_element(xs.begin(), xs.end());
        figure.x.range = Span{std::exp2(*lowest - 0.3), std::exp2(*highest + 0.3)};
        figure.note = Tr::tr("No training library holds it.");
    }
    if (own.points.empty()) {
        figure.note = Tr::tr("This sample cannot be placed on the plot.");
    }
    figure.describe = [result, taxon = finding.taxon, fit = finding.fit](int id) {
        const int samples = static_cast<int>(result->samples.size());
        return id < samples ? readsCaption(result->run.libraries[id], taxon)
                            : readsCaption(result->model->series.libraries[id - samples],
                                           result->model->taxa[fit.value()].taxon);
    };
    return figure;
}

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
