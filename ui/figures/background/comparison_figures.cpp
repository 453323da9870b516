#include "ui/figures/background/comparison_figures.h"

#include "core/background/comparison/model_contrast.h"
#include "core/background/model/model_tables.h"
#include "core/io/tr.h"
#include "ui/figures/background/background_axes.h"
#include "ui/figures/background/model_figures.h"
#include "ui/figures/background/taxon_figure.h"

#include <algorithm>
#include <cmath>

namespace decant::ui {
namespace {

void shadeOrdination(Figure& figure, const background::Ordination& ordination) {
    const auto hasMass = [](const background::OrdinationPoint& point) { return point.inputMass.has_value(); };
    const bool byMass = std::all_of(ordination.points.begin(), ordination.points.end(), hasMass);
    Span range{INFINITY, -INFINITY};
    for (Markers& series : figure.markers) {
        series.ink = Ink::Text;
        for (const int id : series.ids) {
            const background::OrdinationPoint& point = ordination.points[id];
            const double shade = std::log10((byMass ? point.inputMass : point.concentration).value_or(NAN));
            series.shades.push_back(shade);
            range = {std::fmin(range.low, shade), std::fmax(range.high, shade)};
        }
    }
    figure.colourScale = {byMass ? Tr::tr("log₁₀ input (ng)") : Tr::tr("log₁₀ concentration"),
                          range.low < range.high ? range : Span()};
}

/// Adds one model's points and line. Its markers' ids are twice their libraries' indices, plus `side`.
QString addModelSide(Figure& figure, const background::Model& model, std::optional<int> taxon, int side,
                     const QString& name) {
    if (!taxon) {
        return Tr::tr("%1: never seen.").arg(name);
    }
    const background::TaxonProfile profile = background::profileOf(model, *taxon, background::BandChoice::Regression);
    const Figure own = taxonFigure(model, profile);
    figure.x = own.x;
    figure.y = own.y;
    Markers markers{name, seriesInk(side), side == 0 ? Shape::Disc : Shape::Cross};
    for (const background::ProfilePoint& point : profile.points) {
        markers.add(fromLog2(point.x, point.y), 2 * point.library + side);
    }
    figure.markers.push_back(markers);
    const background::TaxonModel& fit = model.taxa[*taxon];
    if (!fit.regression) {
        return Tr::tr("%1: too rare for a regression.").arg(name);
    }
    figure.curves.push_back({{}, markers.ink, side == 1, own.curves.front().points});
    return Tr::tr("%1: slope %2, R² %3.")
        .arg(name, io::displayText(fit.regression->slope), io::displayText(fit.regression->r2));
}

} // namespace

Figure ordinationFigure(const background::Ordination& ordination, bool shadeByInput) {
    Figure figure = ordinationPlane(Tr::tr("PCoA of Bray-Curtis distances"), ordination);
    QHash<QString, int> seriesOfGroup;
    for (int id = 0; id < std::ssize(ordination.points); ++id) {
        const background::OrdinationPoint& point = ordination.points[id];
        if (!seriesOfGroup.contains(point.group)) {
            const auto index = static_cast<int>(figure.markers.size());
            seriesOfGroup[point.group] = index;
            figure.markers.push_back(
                {point.group, seriesInk(index), index == 1 ? Shape::Cross : seriesShape(index), 8});
        }
        Markers& series = figure.markers[seriesOfGroup[point.group]];
        series.add(QPointF(point.pc1, point.pc2), id);
    }
    if (shadeByInput) {
        shadeOrdination(figure, ordination);
    }
    if (ordination.pValue && ordination.pseudoF) {
        figure.note = (*ordination.pValue < 0.05 ? Tr::tr("The groups differ: PERMANOVA pseudo-F %1, p %2.")
                                                 : Tr::tr("No difference found: PERMANOVA pseudo-F %1, p %2."))
                          .arg(io::displayText(*ordination.pseudoF), io::displayText(*ordination.pValue));
    }
    figure.describe = [points = ordination.points](int id) {
        return QString(points[id].library + '\n' + points[id].group).trimmed();
    };
    return figure;
}

Figure sharingFigure(const std::shared_ptr<const background::ModelComparison>& comparison) {
    const auto [first, second] = background::namesOf(*comparison);
    Figure figure{Tr::tr("Occurrences in both models"),
                  {},
                  {Tr::tr("Libraries of %1").arg(first)},
                  {Tr::tr("Libraries of %1").arg(second)}};
    figure.markers = {{Tr::tr("Shared"), Ink::Green, Shape::Square},
                      {Tr::tr("Only %1").arg(first), seriesInk(0), Shape::Disc},
                      {Tr::tr("Only %1").arg(second), seriesInk(1), Shape::Cross}};
    for (int row = 0; row < std::ssize(comparison->taxa); ++row) {
        const background::ComparedTaxon& taxon = comparison->taxa[row];
        Markers& series = figure.markers[static_cast<int>(taxon.sharing)];
        series.add(QPointF(taxon.first ? comparison->first->taxa[*taxon.first].occurrences : 0,
                           taxon.second ? comparison->second->taxa[*taxon.second].occurrences : 0),
                   row);
    }
    figure.dropEmptySeries();
    figure.rules = {{{}, Qt::Vertical, double(comparison->first->options.minimumOccurrences)},
                    {{}, Qt::Horizontal, double(comparison->second->options.minimumOccurrences)}};
    figure.describe = [comparison](int row) { return background::displayName(comparison->taxa[row].taxon); };
    return figure;
}

Figure bothRegressionsFigure(const std::shared_ptr<const background::ModelComparison>& comparison, int row) {
    const background::ComparedTaxon& taxon = comparison->taxa[row];
    const auto [first, second] = background::namesOf(*comparison);
    Figure figure;
    setSpeciesTitle(figure, taxon.taxon);
    const QStringList notes{addModelSide(figure, *comparison->first, taxon.first, 0, first),
                            addModelSide(figure, *comparison->second, taxon.second, 1, second)};
    figure.note = notes.join(' ');
    figure.describe = [comparison, row](int id) {
        const background::ComparedTaxon& shown = comparison->taxa[row];
        return id % 2 == 0 ? describeTrainingPoint(*comparison->first, shown.first.value_or(0), id / 2)
                           : describeTrainingPoint(*comparison->second, shown.second.value_or(0), id / 2);
    };
    return figure;
}

} // namespace decant::ui
