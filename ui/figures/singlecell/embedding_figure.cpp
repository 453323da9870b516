#include "ui/figures/singlecell/embedding_figure.h"

#include "core/io/tr.h"
#include "core/plate/contig_reasons.h"
#include "core/plate/plate_words.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>

namespace decant::ui {
namespace {

using singlecell::Screening;

constexpr int mostNamedSeries = 8; ///< Further clusters or taxa share one grey entry of the legend.
constexpr double starSize = 15;

/// A stretch of a contig and its place on the plane.
struct Spot {
    singlecell::published::Window window;
    QPointF place;
};

/// The series of a figure, and which of them each contig is in.
struct SeriesPlan {
    std::vector<Markers> series;
    std::vector<int> ofContig;
};

/// The GC and coverage of a scrap are noise, so scraps are drawn only where there is little else.
int shortestInGcPlot(const Screening& screening) {
    constexpr int scrapsBelow = 500;
    constexpr qint64 enoughBases = 50'000;
    qint64 bases = 0;
    for (const singlecell::ContigFacts& contig : screening.contigs) {
        bases += contig.length >= scrapsBelow ? contig.length : 0;
    }
    return bases >= enoughBases ? scrapsBelow : 0;
}

std::vector<Spot> spotsOf(const plate::CuratedSample& sample, Projection projection) {
    const Screening& screening = *sample.screening;
    std::vector<Spot> spots;
    if (projection == Projection::GcCoverage) {
        const int shortest = shortestInGcPlot(screening);
        for (int contig = 0; contig < screening.contigCount(); ++contig) {
            const singlecell::ContigFacts& facts = screening.contigs[contig];
            if (const auto gc = facts.composition.gc(); gc && facts.coverage > 0.0 && facts.length >= shortest) {
                spots.push_back({{contig, 0, facts.length}, {100 * *gc, *facts.coverage}});
            }
        }
        return spots;
    }
    const singlecell::published::PublishedResult& result = screening.published;
    const numerics::Plane& plane = projection == Projection::Tsne ? result.plane : result.components;
    for (std::size_t point = 0; point < plane.size(); ++point) {
        spots.push_back({result.windows[point], {plane[point].x, plane[point].y}});
    }
    return spots;
}

SeriesPlan seriesByCluster(const plate::CuratedSample& sample) {
    SeriesPlan plan{{{Tr::tr("Other contigs"), Ink::Muted, Shape::TriangleDown}}};
    std::vector<int> seriesOfCluster;
    for (int cluster = 0; cluster < sample.clusters.size(); ++cluster) {
        const int index = static_cast<int>(plan.series.size()) - 1;
        const bool named = !sample.clusters.isOutlier[cluster] || cluster < mostNamedSeries;
        seriesOfCluster.push_back(named ? index + 1 : 0);
        if (named) {
            plan.series.push_back({plate::clusterName(sample, cluster), seriesInk(index), seriesShape(index)});
        }
    }
    for (const int cluster : sample.clusters.ofContig) {
        plan.ofContig.push_back(cluster == singlecell::Clusters::none ? 0 : seriesOfCluster[cluster]);
    }
    return plan;
}

/// What is not kept is drawn above the rest, in a series for each basis, so that the legend says what it is.
SeriesPlan seriesByDecision(const plate::CuratedSample& sample) {
    using singlecell::ContigDecision;
    using singlecell::Reason;
    std::map<std::pair<ContigDecision, QString>, std::vector<int>> members;
    for (int contig = 0; contig < sample.screening->contigCount(); ++contig) {
        const auto [decision, reason] = sample.calls[contig];
        const QString basis = decision == ContigDecision::Keep ? QString()
                              : reason == Reason::RivalCell
                                  ? plate::clusterName(sample, sample.clusters.ofContig[contig])
                                  : plate::reasonLabel(reason);
        members[{decision, basis}].push_back(contig);
    }
    SeriesPlan plan{{}, std::vector<int>(sample.calls.size())};
    std::map<ContigDecision, int> shapesUsed;
    for (const auto& [kind, contigs] : members) {
        const io::Term term = plate::termOf(kind.first);
        const QString name = kind.second.isEmpty() ? term.label : Tr::tr("%1: %2").arg(term.label, kind.second);
        for (const int contig : contigs) {
            plan.ofContig[contig] = static_cast<int>(plan.series.size());
        }
        constexpr std::array shapes{Shape::Diamond, Shape::Square, Shape::TriangleDown, Shape::Cross, Shape::Ring};
        const int earlier = shapesUsed[kind.first]++;
        plan.series.push_back({Tr::tr("%1 (%2)").arg(name, io::displayText(qint64(contigs.size()))), toneInk(term.tone),
                               earlier == 0 ? toneShape(term.tone) : shapes.at(earlier % shapes.size())});
        if (kind.first == ContigDecision::Review && earlier % 2 == 1 &&
            sample.cellChoice == singlecell::CellChoice::Ambiguous) {
            plan.series.back().ink = Ink::Blue; // Two rival cells must differ at a glance.
        }
    }
    return plan;
}

/// A few foreign points are drawn larger, since they would be lost beside the cell's.
void enlargeTheFew(Figure& figure, const plate::CuratedSample& sample) {
    constexpr std::size_t few = 30;
    for (Markers& series : figure.markers) {
        if (series.shape != Shape::Star) {
            const bool kept = sample.calls[series.ids.front()].decision == singlecell::ContigDecision::Keep;
            series.size = kept ? 6 : series.points.size() <= few ? 11 : 7;
        }
    }
}

QString undrawnNote(const plate::CuratedSample& sample, const std::vector<Spot>& spots) {
    std::vector<bool> drawn(sample.calls.size());
    for (const Spot& spot : spots) {
        drawn[spot.window.contig] = true;
    }
    const auto undrawn = static_cast<int>(std::count(drawn.begin(), drawn.end(), false));
    const auto removed = std::ranges::count_if(sample.removedContigs(), [&](int contig) { return !drawn[contig]; });
    if (undrawn == 0) {
        return {};
    }
    return removed == 0 ? Tr::tr("Too short to draw: %n contig(s).", nullptr, undrawn)
                        : Tr::tr("Too short to draw: %n contig(s), %1 of them removed.", nullptr, undrawn).arg(removed);
}

SeriesPlan seriesByTaxon(const Screening& screening) {
    SeriesPlan plan{
        {{Tr::tr("No label"), Ink::Muted, Shape::Ring}, {Tr::tr("Other taxa"), Ink::Muted, Shape::TriangleDown}}};
    std::map<const singlecell::taxonomy::LabelTaxon*, int> series{{nullptr, 0}};
    for (const int taxon : singlecell::taxaByBases(screening)) {
        const int index = static_cast<int>(plan.series.size()) - 2;
        const singlecell::taxonomy::LabelTaxon& named = screening.labels->taxa[taxon];
        series[&named] = index < mostNamedSeries ? index + 2 : 1;
        if (index < mostNamedSeries) {
            plan.series.push_back(
                {.name = named.name, .ink = seriesInk(index), .shape = seriesShape(index), .italic = true});
        }
    }
    for (int contig = 0; contig < screening.contigCount(); ++contig) {
        plan.ofContig.push_back(series[screening.taxonOf(contig)]);
    }
    return plan;
}

SeriesPlan planSeries(const plate::CuratedSample& sample, Colouring colouring) {
    if (colouring == Colouring::Cluster) {
        return seriesByCluster(sample);
    }
    if (colouring == Colouring::Decision) {
        return seriesByDecision(sample);
    }
    return colouring == Colouring::Taxon ? seriesByTaxon(*sample.screening)
                                         : SeriesPlan{{Markers()}, std::vector<int>(sample.calls.size())};
}

void shadePoints(Figure& figure, const Screening& screening, Colouring colouring) {
    std::optional<Span> range;
    Markers& points = figure.markers.front();
    for (const int contig : points.ids) {
        const singlecell::ContigFacts& facts = screening.contigs[contig];
        const double shade = colouring == Colouring::Gc ? 100 * facts.composition.gc().value_or(NAN)
                                                        : std::log10(facts.coverage > 0.0 ? *facts.coverage : NAN);
        points.shades.push_back(shade);
        if (!std::isnan(shade)) {
            range = range ? Span{std::min(range->low, shade), std::max(range->high, shade)} : Span{shade, shade + 0.01};
        }
    }
    if (!range) {
        figure.note = Tr::tr("The contigs' headers give no coverage.");
    }
    figure.colourScale = {colouring == Colouring::Gc ? Tr::tr("GC (%)") : Tr::tr("Coverage (log₁₀ ×)"),
                          range.value_or(Span())};
}

/// The legend's entry for the points that are drawn as crosses.
Markers removalCrosses(const plate::CuratedSample& sample, const std::vector<Spot>& spots) {
    Markers crosses{Tr::tr("Removed"), Ink::Text, Shape::Cross, 0};
    for (const Spot& spot : spots) {
        if (sample.calls[spot.window.contig].decision == singlecell::ContigDecision::Remove) {
            crosses.add(spot.place, spot.window.contig);
        }
    }
    return crosses;
}

/// Each star sits on the window of its contig whose middle is nearest to the gene's.
Markers geneStars(const Screening& screening, const std::vector<Spot>& spots) {
    Markers stars{Tr::tr("16S gene"), Ink::Text, Shape::Star, starSize};
    for (int index = 0; index < std::ssize(screening.genes); ++index) {
        const singlecell::rrna::Gene& gene = screening.genes[index];
        const auto first = std::partition_point(spots.begin(), spots.end(),
                                                [&](const Spot& s) { return s.window.contig < gene.contig; });
        const auto last =
            std::partition_point(first, spots.end(), [&](const Spot& s) { return s.window.contig == gene.contig; });
        const auto offset = [&](const Spot& s) {
            return std::abs(s.window.start + s.window.end - gene.start - gene.end);
        };
        if (first != last) {
            stars.points.push_back(std::min_element(first, last, [&](const Spot& a, const Spot& b) {
                                       return offset(a) < offset(b);
                                   })->place);
            stars.ids.push_back(screening.contigCount() + index);
        }
    }
    return stars;
}

QString describePoint(const plate::CuratedSample& sample, int id) {
    const Screening& screening = *sample.screening;
    const int contig = contigOfId(screening, id);
    const singlecell::ContigFacts& facts = screening.contigs[contig];
    QStringList lines;
    if (const std::optional<int> gene = geneOfId(screening, id)) {
        lines << Tr::tr("%1. Click for its sequence.").arg(plate::geneName(screening.genes[*gene]));
    }
    lines << facts.name
          << Tr::tr("%1, GC %2, %3")
                 .arg(plate::basesText(facts.length),
                      io::displayText(io::cellOf(facts.composition.gc()), io::Look::Percent),
                      plate::clusterName(sample, sample.clusters.ofContig[contig]));
    if (const singlecell::taxonomy::LabelTaxon* taxon = screening.taxonOf(contig)) {
        const double support = screening.labels->contigs[contig].support;
        lines << Tr::tr("%1, support %2").arg(taxon->name, io::displayText(support, io::Look::Percent));
    }
    lines << Tr::tr("%1: %2").arg(plate::termOf(sample.calls[contig].decision).label,
                                  plate::contigReason(sample, contig));
    return lines.join('\n');
}

Figure emptyPlane(Projection projection) {
    if (projection == Projection::GcCoverage) {
        return {.title = Tr::tr("GC and coverage"), .x = {Tr::tr("GC (%)")}, .y = {Tr::tr("Coverage (×)"), true}};
    }
    if (projection == Projection::Pca) {
        return {.title = Tr::tr("Sequence signatures"),
                .x = {Tr::tr("Principal component 1 (k-mer frequency)")},
                .y = {Tr::tr("Principal component 2 (k-mer frequency)")}};
    }
    return {
        .title = Tr::tr("Sequence signatures"), .x = {Tr::tr("t-SNE 1 (no unit)")}, .y = {Tr::tr("t-SNE 2 (no unit)")}};
}

} // namespace

Figure embeddingFigure(const plate::SharedCuration& sample, Projection projection, Colouring colouring) {
    const Screening& screening = *sample->screening;
    Figure figure = emptyPlane(projection);
    figure.subject = sample->name;
    const std::vector<Spot> spots = spotsOf(*sample, projection);
    if (spots.empty()) {
        figure.note = projection == Projection::GcCoverage && !screening.failure
                          ? Tr::tr("The contigs' headers give no coverage.")
                          : Tr::tr("There is nothing to draw.");
        return figure;
    }
    const bool crossing = colouring == Colouring::Cluster;
    SeriesPlan plan = planSeries(*sample, colouring);
    for (const Spot& spot : spots) {
        Markers& series = plan.series[plan.ofContig[spot.window.contig]];
        series.add(spot.place, spot.window.contig);
        series.crossed.push_back(crossing &&
                                 sample->calls[spot.window.contig].decision == singlecell::ContigDecision::Remove);
    }
    if (crossing) {
        plan.series.push_back(removalCrosses(*sample, spots));
    }
    plan.series.push_back(geneStars(screening, spots));
    figure.markers = std::move(plan.series);
    figure.dropEmptySeries();
    figure.note = undrawnNote(*sample, spots);
    if (colouring == Colouring::Decision) {
        enlargeTheFew(figure, *sample);
    } else if (colouring == Colouring::Gc || colouring == Colouring::Coverage) {
        shadePoints(figure, screening, colouring);
    } else if (colouring == Colouring::Taxon && !screening.labels) {
        figure.note = Tr::tr("This sample has no taxon labels. Add them under Options.");
    }
    figure.describe = [sample](int id) { return describePoint(*sample, id); };
    return figure;
}

std::optional<int> geneOfId(const Screening& screening, int id) {
    return id >= screening.contigCount() ? std::optional(id - screening.contigCount()) : std::nullopt;
}

int contigOfId(const Screening& screening, int id) {
    const std::optional<int> gene = geneOfId(screening, id);
    return gene ? screening.genes[*gene].contig : id;
}

} // namespace decant::ui
