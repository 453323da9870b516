#include "ui/figures/singlecell/plate_figure.h"

#include "core/io/tr.h"
#include "core/plate/leakage.h"
#include "core/plate/plate_words.h"

#include <QHash>
#include <QLineF>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace decant::ui {
namespace {

constexpr double wellShare = 0.68;

/// A series, and its place in the legend.
using WellLook = std::pair<int, Markers>;

std::optional<QPointF> placeOn(const QString& plate, const plate::CuratedSample& sample) {
    const auto& well = sample.screening->well;
    return well && well->position && well->plate == plate
               ? std::optional(QPointF(well->position->column, well->position->row))
               : std::nullopt;
}

/// By what most of the removed bases are.
WellLook contaminantLook(const plate::CuratedSample& sample) {
    using singlecell::Reason;
    constexpr std::array named{Reason::Leak, Reason::Reagent, Reason::Human,
                               Reason::PhiX, Reason::Vector,  Reason::Adapter};
    constexpr int other = named.size();
    std::array<qint64, other + 1> bases{};
    bases[other] = sample.isDoublet ? sample.kept.bases : 0;
    for (const int contig : sample.removedContigs()) {
        const Reason reason = sample.screening->cleansing.calls[contig].reason;
        bases.at(std::ranges::find(named, reason) - named.begin()) += sample.screening->contigs[contig].length;
    }
    const auto most = static_cast<int>(std::ranges::max_element(bases) - bases.begin());
    if (bases.at(most) == 0) {
        return {other + 1, {Tr::tr("None"), Ink::Muted, Shape::Ring}};
    }
    if (most == other) {
        return {other, {Tr::tr("Other organism"), Ink::Violet, Shape::Diamond}};
    }
    return {most, {plate::reasonLabel(named.at(most)), seriesInk(most), seriesShape(most)}};
}

/// What is left to do with a cell.
WellLook statusLook(const plate::CuratedSample& sample) {
    if (sample.needsAttention()) {
        return {0, {Tr::tr("Needs attention"), toneInk(io::Tone::Caution), toneShape(io::Tone::Caution)}};
    }
    if (sample.acceptance == plate::Acceptance::Undecided && sample.isSettled()) {
        return {1, {Tr::tr("Clean or cleaned"), toneInk(io::Tone::Good), Shape::Ring}};
    }
    Markers wells{io::termOf(sample.acceptance).label, Ink::Blue, Shape::Ring};
    if (sample.acceptance == plate::Acceptance::Accepted) {
        wells = {wells.name, toneInk(io::Tone::Good), Shape::Disc};
    } else if (sample.acceptance == plate::Acceptance::Rejected) {
        wells = {wells.name, Ink::Text, Shape::Cross};
    }
    return {2 + int(sample.acceptance), wells};
}

WellLook wellLook(const plate::CuratedSample& sample, WellColouring colouring) {
    constexpr int last = 100;
    const singlecell::Verdict verdict = sample.screening->cleansing.verdict;
    const io::Term term = plate::termOf(verdict);
    if (!sample.isCell()) {
        const bool failed = verdict == singlecell::Verdict::Failed;
        return {last + int(verdict),
                {term.label, failed ? Ink::Alert : Ink::Muted, failed ? Shape::Cross : Shape::Square}};
    }
    switch (colouring) {
    case WellColouring::Verdict:
        return {int(verdict), {term.label, toneInk(term.tone), toneShape(term.tone)}};
    case WellColouring::Contaminant:
        return contaminantLook(sample);
    case WellColouring::Status:
        return statusLook(sample);
    case WellColouring::Size:
        break;
    }
    return {};
}

/// The least of the usual formats, of 24 to 1,536 wells, that has every well.
void addPlateAxes(Figure& figure) {
    QPointF furthest;
    for (const Markers& series : figure.markers) {
        for (const QPointF point : series.points) {
            furthest = {std::max(furthest.x(), point.x()), std::max(furthest.y(), point.y())};
        }
    }
    int rows = 4;
    while (furthest.y() >= rows || furthest.x() >= 1.5 * rows) {
        rows *= 2;
    }
    for (int row = 0; row < rows; ++row) {
        figure.y.categories << singlecell::wells::WellPosition{row, 0}.name().chopped(2);
    }
    for (int column = 1; 2 * column <= 3 * rows; ++column) {
        figure.x.categories << QString::number(column);
    }
}

/// Arrows across the plate would hide its wells, so only the map of contaminants has those.
Arrows leakArrows(const std::vector<plate::Leakage>& leaks, const QHash<QString, QPointF>& places,
                  WellColouring colouring) {
    Arrows arrows{Tr::tr("Leak's path")};
    for (const plate::Leakage& leak : leaks) {
        if (places.contains(leak.from) && places.contains(leak.into) && places[leak.from] != places[leak.into]) {
            const QLineF line(places[leak.from], places[leak.into]);
            if (line.length() < 2 || colouring == WellColouring::Contaminant) {
                arrows.lines.emplace_back(line.pointAt(0.2 / line.length()), line.pointAt(1 - 0.22 / line.length()));
            }
        }
    }
    return arrows;
}

QString describeWell(const plate::CuratedSample& sample, const std::vector<plate::Leakage>& leaks) {
    QStringList lines{Tr::tr("%1: %2").arg(sample.name, plate::outcomeOf(sample).label), plate::sampleReason(sample)};
    if (sample.isCell()) {
        lines << Tr::tr("Genome: %1").arg(plate::tallyText(sample.kept)) << io::termOf(sample.acceptance).label;
    }
    for (const plate::Leakage& leak : leaks) {
        if (leak.from == sample.name) {
            lines << Tr::tr("Leaked into %1: %2").arg(leak.into, plate::basesText(leak.contigs.bases));
        }
    }
    return lines.join('\n');
}

} // namespace

QStringList mappedPlates(const plate::CuratedPlate& samples) {
    QStringList plates;
    for (const plate::SharedCuration& sample : samples) {
        if (const auto& well = sample->screening->well; well && well->position && !plates.contains(well->plate)) {
            plates << well->plate;
        }
    }
    return plates;
}

Figure plateFigure(const plate::CuratedPlate& samples, const QString& plate, WellColouring colouring) {
    Figure figure{.title = plate.isEmpty() ? Tr::tr("Plate") : plate};
    std::map<int, Markers> series;
    QHash<QString, QPointF> places;
    double largest = 0.01;
    for (int index = 0; index < std::ssize(samples); ++index) {
        const plate::CuratedSample& sample = *samples[index];
        const std::optional<QPointF> place = placeOn(plate, sample);
        if (!place) {
            continue;
        }
        places.insert(sample.name, *place);
        Markers& wells = series.insert(wellLook(sample, colouring)).first->second;
        wells.cellShare = wells.shape == Shape::Disc || wells.shape == Shape::Ring ? wellShare : 0.85 * wellShare;
        wells.add(*place, index);
        if (colouring == WellColouring::Size && sample.isCell()) {
            largest = std::max(largest, wells.shades.emplace_back(static_cast<double>(sample.kept.bases) / 1e6));
        }
    }
    for (auto& [order, wells] : series) {
        figure.markers.push_back(std::move(wells));
    }
    if (colouring == WellColouring::Size) {
        figure.colourScale = {Tr::tr("Genome (Mb)"), {0, largest}};
    }
    addPlateAxes(figure);
    const std::vector<plate::Leakage> leaks = plate::leakageOf(samples);
    figure.arrows = leakArrows(leaks, places, colouring);
    figure.describe = [samples, leaks](int id) { return describeWell(*samples[id], leaks); };
    return figure;
}

} // namespace decant::ui
