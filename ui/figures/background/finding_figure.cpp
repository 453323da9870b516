#include "ui/figures/background/finding_figure.h"

#include "core/background/model/model_wording.h"
#include "core/background/model/taxon_profile.h"
#include "core/io/tr.h"
#include "ui/figures/background/background_axes.h"
#include "ui/figures/background/taxon_figure.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace decant::ui {
namespace {

using background::Cause;
using background::Finding;
using background::FindingIndex;
using background::RunResult;

/// Where no reads are drawn on a logarithmic axis.
constexpr double noReads = 0.5;

double shownReads(const io::Library& library, int taxon) {
    return std::max(static_cast<double>(background::readsOf(library, taxon)), noReads);
}

double millionsIn(const io::Library& library) {
    return static_cast<double>(library.totalReads.value_or(1)) / 1e6;
}

const Finding& findingAt(const RunResult& result, FindingIndex index) {
    return result.samples[index.sample].findings[index.finding];
}

Markers ownMarker(const RunResult& result, FindingIndex index) {
    return {result.run.libraries[index.sample].name, Ink::Alert, Shape::Diamond, 13};
}

/// Adds the libraries of the run that `place` puts somewhere.
void addRun(Figure& figure, const RunResult& result, FindingIndex index,
            const std::function<std::optional<QPointF>(const io::Library&)>& place) {
    Markers others{Tr::tr("Rest of the run"), Ink::Orange, Shape::Triangle};
    Markers blanks{Tr::tr("Blanks"), Ink::Green, Shape::Square};
    Markers own = ownMarker(result, index);
    for (int sample = 0; sample < std::ssize(result.samples); ++sample) {
        const io::Library& library = result.run.libraries[sample];
        if (const std::optional<QPointF> point = library.totalReads ? place(library) : std::nullopt) {
            Markers& rest = library.type == io::LibraryType::NegativeControl ? blanks : others;
            (sample == index.sample ? own : rest).add(*point, sample);
        }
    }
    if (own.points.empty()) {
        figure.note = Tr::tr("This sample cannot be placed on the plot.");
    }
    figure.markers.insert(figure.markers.end(), {others, blanks, own});
}

/// The training libraries, and for a finding that was measured the band that it was measured against.
Figure trainingBackdrop(const RunResult& result, FindingIndex index, const background::Model& model) {
    const background::SampleResult& sample = result.samples[index.sample];
    const Finding& finding = findingAt(result, index);
    std::vector<double> xs;
    for (const io::Library& library : result.run.libraries) {
        const std::optional<double> covariate = background::covariateOf(library, model.options.covariate);
        if (covariate && background::readsOf(library, finding.taxon) > 0) {
            xs.push_back(std::log2(*covariate));
        }
    }

    const bool published = result.options.method == background::Method::Published;
    const auto depth = static_cast<double>(result.run.libraries[index.sample].totalReads.value_or(1));
    Figure figure = taxonFigure(
        model, background::profileOf(model, finding.fit.value(),
                                     published ? background::BandChoice::Regression : background::BandChoice::Deciding,
                                     xs, background::BandLibrary{depth, sample.load.value_or(1)}));
    for (Markers& training : figure.markers) {
        training.size = 5;
        training.name = &training == &figure.markers.front() ? Tr::tr("Training") : QString();
        for (int& id : training.ids) {
            id += static_cast<int>(result.samples.size());
        }
    }
    if (result.models[sample.model.value()].ownBlanks && result.options.earlierRuns.empty()) {
        figure.markers.clear();
    }
    figure.curves.front().name = Tr::tr("Expected");
    if (!finding.z) {
        figure.bands.clear();
        figure.curves.clear();
    }
    return figure;
}

Figure againstModel(const RunResult& result, FindingIndex index, const background::Model& model) {
    const Finding& finding = findingAt(result, index);
    const background::SampleResult& sample = result.samples[index.sample];
    Figure figure = trainingBackdrop(result, index, model);
    figure.y = {Tr::tr("RPM"), true};
    addRun(figure, result, index, [&](const io::Library& library) -> std::optional<QPointF> {
        const qint64 reads = background::readsOf(library, finding.taxon);
        const std::optional<double> covariate = background::covariateOf(library, model.options.covariate);
        return reads > 0 && covariate ? std::optional(QPointF(*covariate, background::rpmOf(reads, library)))
                                      : std::nullopt;
    });
    for (const background::QualityReason& reason : sample.reasons) {
        if (reason.concern == background::Concern::DoubtfulInput) {
            figure.rules.push_back({Tr::tr("Where its background fits"), Qt::Vertical, reason.figure, Ink::Caution});
        }
    }
    return figure;
}

Figure acrossTheRun(const RunResult& result, FindingIndex index) {
    const Finding& finding = findingAt(result, index);
    Figure figure{.note = Tr::tr("A library with no reads is drawn at 0.5."),
                  .x = {Tr::tr("Total reads (millions)"), true},
                  .y = {Tr::tr("Reads"), true}};
    addRun(figure, result, index, [&](const io::Library& library) {
        return QPointF(millionsIn(library), shownReads(library, finding.taxon));
    });
    if (finding.explanation.cause == Cause::Leak || finding.explanation.cause == Cause::NegativeControl) {
        const int source = finding.explanation.source;
        const io::Library& library = result.run.libraries[source];
        Markers ring{Tr::tr("Compared with"), Ink::Text, Shape::Ring, 16};
        ring.add({millionsIn(library), shownReads(library, finding.taxon)}, source);
        figure.markers.push_back(ring);
    } else if (finding.z) {
        figure.rules.push_back({Tr::tr("Expected"), Qt::Horizontal, finding.expectedReads(), Ink::Blue});
    }
    return figure;
}

/// For a taxon that the background lacks: the evidence is all the libraries that have no read of it.
Figure besideEmptyBackground(const RunResult& result, FindingIndex index, const background::Model& model) {
    Figure figure = acrossTheRun(result, index);
    figure.note = (model.kind == background::ModelKind::Blanks ? Tr::tr("No blank holds it.")
                                                               : Tr::tr("No training library holds it.")) +
                  ' ' + figure.note;
    if (!result.models[result.samples[index.sample].model.value()].ownBlanks) {
        Markers training{Tr::tr("Training"), Ink::Blue, Shape::Disc, 5};
        for (const int library : model.libraries) {
            training.points.emplace_back(millionsIn(model.series.libraries[library]), noReads);
        }
        figure.markers.insert(figure.markers.begin(), training);
    }
    return figure;
}

Figure besideCompanion(const RunResult& result, FindingIndex index) {
    const Finding& finding = findingAt(result, index);
    const int companion = finding.explanation.source;
    Figure figure{.note = Tr::tr("A library with no reads is drawn at 0.5."),
                  .x = {Tr::tr("Reads of %1").arg(background::displayName(result.run.taxa[companion])), true},
                  .y = {Tr::tr("Reads"), true},
                  .rules = {{Tr::tr("Expected"), Qt::Horizontal, finding.explanation.level, Ink::Blue}}};
    addRun(figure, result, index, [&](const io::Library& library) {
        return QPointF(shownReads(library, companion), shownReads(library, finding.taxon));
    });
    return figure;
}

Figure withinLibrary(const std::shared_ptr<const RunResult>& result, FindingIndex index) {
    const std::vector<Finding>& findings = result->samples[index.sample].findings;
    const background::Explanation& explanation = findings[index.finding].explanation;
    std::vector<std::pair<qint64, int>> ranked;
    ranked.reserve(findings.size());
    for (int i = 0; i < std::ssize(findings); ++i) {
        ranked.emplace_back(-findings[i].reads, i);
    }
    std::sort(ranked.begin(), ranked.end());
    Markers others{Tr::tr("Other taxa of this library"), Ink::Sky, Shape::Disc, 5};
    Markers relative{Tr::tr("Its close relative"), Ink::Orange, Shape::Triangle, 11};
    Markers own = ownMarker(*result, index);
    const auto samples = static_cast<int>(result->samples.size());
    for (int rank = 0; rank < std::ssize(ranked); ++rank) {
        const int i = ranked[rank].second;
        Markers& rest =
            explanation.cause == Cause::Relative && findings[i].taxon == explanation.source ? relative : others;
        (i == index.finding ? own : rest).add({rank + 1.0, static_cast<double>(findings[i].reads)}, samples + i);
    }
    return {.x = {Tr::tr("Rank in this library"), true},
            .y = {Tr::tr("Reads"), true},
            .markers = {others, relative, own},
            .describe = [result, index, samples](int id) {
                const Finding& finding = findingAt(*result, {index.sample, id - samples});
                return Tr::tr("%1\nReads: %2")
                    .arg(background::displayName(result->run.taxa[finding.taxon]), io::displayText(finding.reads));
            }};
}

Figure comparisonOf(const std::shared_ptr<const RunResult>& result, FindingIndex index) {
    const background::Model* model = result->modelOf(index.sample);
    const Finding& finding = findingAt(*result, index);
    switch (finding.explanation.cause) {
    case Cause::Community:
        return finding.explanation.source == finding.taxon ? acrossTheRun(*result, index)
                                                           : besideCompanion(*result, index);
    case Cause::Relative:
    case Cause::Strays:
        return withinLibrary(result, index);
    case Cause::Leak:
    case Cause::NegativeControl:
        return acrossTheRun(*result, index);
    default:
        if (model != nullptr && !findingAt(*result, index).fit) {
            return besideEmptyBackground(*result, index, *model);
        }
        return model != nullptr && model->options.covariate != background::Covariate::None
                   ? againstModel(*result, index, *model)
                   : acrossTheRun(*result, index);
    }
}

} // namespace

Figure findingFigure(const std::shared_ptr<const RunResult>& result, FindingIndex index) {
    Figure figure = comparisonOf(result, index);
    setSpeciesTitle(figure, result->run.taxa[findingAt(*result, index).taxon]);
    figure.dropEmptySeries();
    if (!figure.describe) {
        figure.describe = [result, index](int id) {
            const Finding& finding = findingAt(*result, index);
            const int samples = static_cast<int>(result->samples.size());
            const background::Model* model = result->modelOf(index.sample);
            return id < samples
                       ? readsCaption(result->run.libraries[id], finding.taxon)
                       : readsCaption(model->series.libraries[id - samples], model->taxa[finding.fit.value()].taxon);
        };
    }
    return figure;
}

} // namespace decant::ui
