#include "ui/figures/background/heatmap_figure.h"

#include "core/background/model/model_tables.h"
#include "core/background/vocabulary.h"
#include "core/io/tr.h"
#include "ui/figures/background/background_axes.h"

#include <cmath>

namespace decant::ui {
namespace {

QString cellCaption(const run::ReviewedRun& run, const background::RunHeatmap& cells, int id) {
    const background::RunResult& result = run.result();
    const int width = static_cast<int>(cells.taxa.size());
    const QString heading = result.run.libraries[id / width].name + '\n' +
                            background::displayName(result.run.taxa[cells.taxa[id % width]]) + '\n';
    const auto index = cells.findingAt(id);
    if (!index) {
        return heading + (result.samples[id / width].canBeNegative() ? Tr::tr("Not detected") : Tr::tr("Invalid"));
    }
    const background::Finding& finding = result.samples[index->sample].findings[index->finding];
    return heading + Tr::tr("%1\nReads: %2\nRPM: %3\nZ: %4")
                         .arg(run.stateOf(*index).label, io::displayText(finding.reads),
                              io::displayText(io::cellOf(finding.rpm)),
                              finding.z ? io::displayText(*finding.z) : QString("–"));
}

/// The longest label sets how much height all of them take from the cells.
QString onTwoLinesIfLong(QString name) {
    constexpr int longest = 30;
    const qsizetype space = name.lastIndexOf(' ', std::min<qsizetype>(longest, 2 * name.size() / 3));
    return name.size() > longest && space > 0 ? name.replace(space, 1, '\n') : name;
}

Figure heatmapFrame(const background::RunResult& result, const background::RunHeatmap& cells, HeatmapStyle style) {
    Figure figure{style.filtered ? Tr::tr("After filtering") : Tr::tr("Before filtering")};
    figure.x.italic = true;
    for (const int taxon : cells.taxa) {
        figure.x.categories << onTwoLinesIfLong(axisName(result.run.taxa[taxon], result.options.laboratory.watchlist));
    }
    for (std::size_t sample = 0; sample < result.samples.size(); ++sample) {
        const QString& name = result.run.libraries[sample].name;
        const bool invalid = result.samples[sample].status == background::SampleStatus::Invalid;
        figure.y.categories << (invalid ? Tr::tr("%1 (invalid)").arg(name) : name);
    }
    double highest = 10;
    for (int id = 0; id < std::ssize(cells.findings); ++id) {
        if (const auto index = cells.findingAt(id)) {
            highest = std::max(highest, result.samples[index->sample].findings[index->finding].rpm.value_or(0));
        }
    }
    figure.colourScale = style.rpm ? ColourScale{Tr::tr("log₁₀ RPM"), {-2, std::log10(highest)}}
                                   : ColourScale{Tr::tr("Z"), {-3, 9}, background::zLimit};
    return figure;
}

} // namespace

Figure heatmapFigure(const run::ReviewedRun& run, const std::shared_ptr<const background::RunHeatmap>& cells,
                     HeatmapStyle style) {
    const std::shared_ptr<const background::RunResult>& result = run.sharedResult();
    Figure figure = heatmapFrame(*result, *cells, style);
    const int width = static_cast<int>(cells->taxa.size());
    if (width == 0) {
        figure.note = Tr::tr("The run holds no such taxon.");
        return figure;
    }
    const auto mark = [width](Markers& markers, int id) { markers.add(QPoint(id % width, id / width), id); };
    Heatmap heatmap{width, static_cast<int>(result->samples.size()),
                    std::vector(cells->findings.size(), std::nanf(""))};
    Markers unmodelled{Tr::tr("Not modelled, so no Z"), Ink::Violet, Shape::Diamond, 8};
    Markers dismissed{Tr::tr("Dismissed"), Ink::Text, Shape::Cross, 10};
    Markers detected{Tr::tr("Detected"), Ink::Text, Shape::Disc, 7};
    Markers invalid{Tr::tr("Invalid"), Ink::Muted, Shape::Cross, 6};
    for (int id = 0; id < std::ssize(cells->findings); ++id) {
        const background::SampleResult& sample = result->samples[id / width];
        if (sample.status == background::SampleStatus::Invalid) {
            mark(invalid, id);
        }
        const std::optional<background::FindingIndex> index = cells->findingAt(id);
        if (!index) {
            continue;
        }
        const background::Finding* finding = &run.finding(*index);
        const run::Standing standing = run.standingOf(*index);
        const specimen::Answer answer = run.answerOn(*index);
        if (standing == run::Standing::Dismissed || standing == run::Standing::DismissedByRule) {
            mark(dismissed, id);
        } else if (answer == specimen::Answer::Detected) {
            mark(detected, id);
        }
        if (style.filtered && answer == specimen::Answer::NotDetected) {
            continue;
        }
        if (const std::optional<double> value = style.rpm ? finding->rpm : finding->z) {
            heatmap.values[id] = static_cast<float>(style.rpm ? std::log10(*value) : *value);
        } else if (finding->survives()) {
            mark(unmodelled, id);
        }
    }
    Markers confirmed{Tr::tr("Fits the diagnosis"), Ink::Text, Shape::Star, 10};
    Markers unconfirmed{Tr::tr("False call"), Ink::Text, Shape::Ring, 17};
    std::for_each(cells->confirmed.begin(), cells->confirmed.end(), [&](int id) { mark(confirmed, id); });
    std::for_each(cells->unconfirmed.begin(), cells->unconfirmed.end(), [&](int id) { mark(unconfirmed, id); });
    figure.heatmap = std::move(heatmap);
    figure.markers = {invalid, unmodelled, detected, dismissed, confirmed, unconfirmed};
    figure.dropEmptySeries();
    figure.describe = [run, cells](int id) { return cellCaption(run, *cells, id); };
    return figure;
}

} // namespace decant::ui
