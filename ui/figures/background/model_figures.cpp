#include "ui/figures/background/model_figures.h"

#include "core/background/model/model_tables.h"
#include "core/io/tr.h"
#include "ui/figures/background/background_axes.h"
#include "ui/figures/background/taxon_figure.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace decant::ui {
namespace {

using io::displayText;

std::function<QString(int)> taxonDescriber(const SharedModel& model) {
    return [model](int taxon) {
        const background::TaxonModel& fit = model->taxa[taxon];
        return QString(background::displayName(model->taxonOf(fit)) + '\n' + background::explanationOf(fit, *model));
    };
}

Curve normalCurve(double sd, double area) {
    constexpr int steps = 80;
    Curve curve{{}, Ink::Orange};
    for (int step = 0; step <= steps; ++step) {
        const double z = std::lerp(-3.5, 3.5, double(step) / steps);
        curve.points.emplace_back(z * sd,
                                  area * std::exp(-z * z / 2) * std::numbers::inv_sqrtpi / (std::numbers::sqrt2 * sd));
    }
    return curve;
}

} // namespace

QString describeTrainingPoint(const background::Model& model, int taxon, int library) {
    const io::Library& trained = model.series.libraries[library];
    const qint64 reads = background::readsOf(trained, model.taxa[taxon].taxon);
    if (background::covariateUnit(model).isEmpty()) {
        return readsCaption(trained, model.taxa[taxon].taxon);
    }
    return Tr::tr("%1\n%2 %3\nReads: %4 (%5 RPM)")
        .arg(trained.name, displayText(io::cellOf(background::covariateOf(trained, model.options.covariate))),
             background::covariateUnit(model), displayText(reads), displayText(background::rpmOf(reads, trained)));
}

Figure regressionFigure(const SharedModel& model, int taxon) {
    const background::TaxonModel& fit = model->taxa[taxon];
    Figure figure = taxonFigure(*model, background::profileOf(*model, taxon, background::BandChoice::Regression));
    setSpeciesTitle(figure, model->taxonOf(fit));
    figure.note = background::explanationOf(fit, *model);
    if (fit.regression && !fit.usesRegression()) {
        figure.curves.front().name = Tr::tr("Regression (not used for scoring)");
    }
    if (fit.regression) {
        figure.note += ' ' + Tr::tr("Slope %1, R² %2, p %3.")
                                 .arg(displayText(fit.regression->slope), displayText(fit.regression->r2),
                                      displayText(fit.regression->pValue));
    }
    figure.describe = [model, taxon](int library) { return describeTrainingPoint(*model, taxon, library); };
    return figure;
}

Figure residualFigure(const background::Model& model, int taxon) {
    const background::TaxonProfile profile = background::profileOf(model, taxon, background::BandChoice::Regression);
    Figure figure{Tr::tr("Residuals"), {}, {Tr::tr("Observed minus expected (log₂ RPM)")}, {Tr::tr("Libraries")}};
    if (!profile.regression || !(profile.residualSd > 1e-9)) {
        figure.note = Tr::tr("This taxon has no scatter about a regression to test.");
        return figure;
    }
    const double width = profile.residualSd / 2;
    std::map<double, int> bins;
    for (const background::ProfilePoint& point : profile.points) {
        ++bins[(std::floor(point.residual / width) + 0.5) * width];
    }
    Bars bars{{}, Ink::Blue, 0.94 * width};
    for (const auto& [middle, libraries] : bins) {
        bars.ids.push_back(static_cast<int>(bars.tops.size()));
        bars.tops.emplace_back(middle, libraries);
    }
    figure.describe = [tops = bars.tops, width](int bin) {
        return Tr::tr("From %1 to %2\nLibraries: %3")
            .arg(displayText(tops[bin].x() - width / 2), displayText(tops[bin].x() + width / 2),
                 displayText(qint64(tops[bin].y())));
    };
    figure.bars = {bars};
    figure.curves = {normalCurve(profile.residualSd, width * static_cast<double>(profile.points.size()))};
    if (const std::optional<double> p = model.taxa[taxon].regression->normalityP) {
        figure.note = Tr::tr("Normality p %1; a regression needs more than 0.05.").arg(displayText(*p));
    }
    return figure;
}

std::vector<int> taxaByOccurrence(const background::Model& model) {
    std::vector<int> taxa(model.taxa.size());
    std::iota(taxa.begin(), taxa.end(), 0);
    std::stable_sort(taxa.begin(), taxa.end(),
                     [&](int a, int b) { return model.taxa[a].occurrences > model.taxa[b].occurrences; });
    return taxa;
}

Figure occurrenceFigure(const SharedModel& model) {
    constexpr qint64 rareShown = 22;
    constexpr qint64 mostShown = 50;
    const bool series = model->kind == background::ModelKind::Series;
    const int threshold =
        series ? model->options.minimumOccurrences : static_cast<int>(model->libraries.size() + 1) / 2;
    const auto isCommon = [&](const background::TaxonModel& fit) { return fit.occurrences >= threshold; };
    const qint64 common = std::count_if(model->taxa.begin(), model->taxa.end(), isCommon);
    std::vector<int> taxa = taxaByOccurrence(*model);
    taxa.resize(std::min<qint64>({std::ssize(taxa), common + rareShown, mostShown}));

    Figure figure{Tr::tr("The most frequent taxa")};
    figure.note = Tr::tr("Taxa in at least %1 of the %2 libraries: %3 of %4.")
                      .arg(displayText(qint64(threshold)), displayText(qint64(model->libraries.size())),
                           displayText(common), displayText(qint64(model->taxa.size())));
    figure.x = {{}, false, {}, true};
    figure.y = {Tr::tr("Libraries")};
    figure.bars = {{Tr::tr("Regression"), Ink::Blue},
                   {series ? Tr::tr("Frequent, but failed a test") : Tr::tr("In half of the blanks"),
                    series ? Ink::Orange : Ink::Blue},
                   {series ? Tr::tr("Too rare for a regression") : Tr::tr("In fewer"), Ink::Muted}};
    for (const int taxon : taxa) {
        const background::TaxonModel& fit = model->taxa[taxon];
        Bars& bars = figure.bars[fit.status == background::TaxonStatus::Regression ? 0 : isCommon(fit) ? 1 : 2];
        bars.tops.emplace_back(figure.x.categories.size(), fit.occurrences);
        bars.ids.push_back(taxon);
        figure.x.categories << axisName(model->taxonOf(fit), background::defaultWatchlist());
    }
    figure.dropEmptySeries();
    figure.rules = {{Tr::tr("Threshold"), Qt::Horizontal, double(threshold), Ink::Text}};
    figure.describe = taxonDescriber(model);
    return figure;
}

Figure fitQualityFigure(const SharedModel& model) {
    Figure figure{Tr::tr("Quality of the regressions"),
                  {},
                  {Tr::tr("R²"), false, {}, false, Span{0, 1}},
                  {Tr::tr("Normality p"), true}};
    figure.markers = {{Tr::tr("Passed"), Ink::Blue}, {Tr::tr("Failed a test"), Ink::Orange, Shape::Triangle}};
    for (int taxon = 0; taxon < std::ssize(model->taxa); ++taxon) {
        const background::TaxonModel& fit = model->taxa[taxon];
        if (fit.regression && fit.regression->normalityP) {
            Markers& series = figure.markers[fit.status == background::TaxonStatus::Regression ? 0 : 1];
            series.add(QPointF(fit.regression->r2, std::max(*fit.regression->normalityP, 1e-12)), taxon);
        }
    }
    figure.dropEmptySeries();
    figure.note = figure.markers.empty() ? Tr::tr("No taxon is frequent enough for a regression.") : QString();
    figure.rules = {{Tr::tr("p = 0.05"), Qt::Horizontal, 0.05, Ink::Text}};
    figure.describe = taxonDescriber(model);
    return figure;
}

Figure slopeAgreementFigure(const SharedModel& model, const std::vector<background::SlopeAgreement>& agreements) {
    Figure figure{Tr::tr("Slope agreement"), {}, {Tr::tr("Mean RPM"), true}, {Tr::tr("Cosine")}};
    double lowest = 0.8;
    double worstMedian = 1;
    for (const background::SlopeAgreement& agreement : agreements) {
        const auto index = static_cast<int>(figure.markers.size());
        Markers series{agreement.second.isEmpty() ? Tr::tr("%1 and the rest").arg(agreement.first)
                                                  : Tr::tr("%1 and %2").arg(agreement.first, agreement.second),
                       seriesInk(index), seriesShape(index)};
        for (const background::SlopePair& pair : agreement.taxa) {
            series.add(QPointF(pair.meanRpm, pair.cosine), pair.taxon);
            lowest = std::min(lowest, pair.cosine - 0.05);
        }
        if (!series.points.empty()) {
            figure.markers.push_back(series);
            worstMedian = std::min(worstMedian, agreement.medianCosine);
        }
    }
    figure.y.range = Span{lowest, 1.02};
    if (figure.markers.empty()) {
        figure.note = Tr::tr("This needs two groups of libraries that each allow a regression.");
    } else {
        figure.note =
            (figure.markers.size() == 1 ? Tr::tr("Median cosine %1, where 1 is the same slope in both.")
                                        : Tr::tr("Lowest median cosine %1, where 1 is the same slope in both."))
                .arg(displayText(worstMedian));
    }
    figure.describe = taxonDescriber(model);
    return figure;
}

Figure coverageFigure(const background::Coverage& coverage) {
    constexpr double megabase = 1e6;
    Figure figure{Tr::tr("Read depth: %1").arg(background::termOf(coverage.verdict).label),
                  background::reasonFor(coverage),
                  {Tr::tr("Position in the genome (Mb)")},
                  {Tr::tr("Mean depth")}};
    figure.x.range = Span{0, static_cast<double>(coverage.genomeLength) / megabase};
    Bars bars{{}, Ink::Blue, coverage.bins.empty() ? 1 : static_cast<double>(coverage.bins.front().length) / megabase};
    for (const background::CoverageBin& bin : coverage.bins) {
        bars.ids.push_back(static_cast<int>(bars.tops.size()));
        bars.tops.emplace_back((static_cast<double>(bin.start) + static_cast<double>(bin.length) / 2) / megabase,
                               bin.meanDepth);
    }
    figure.bars = {bars};
    figure.describe = [bins = coverage.bins](int index) {
        const background::CoverageBin& bin = bins[index];
        return Tr::tr("Bases %1 to %2\nMean depth %3")
            .arg(displayText(bin.start + 1), displayText(bin.start + bin.length), displayText(bin.meanDepth));
    };
    return figure;
}

} // namespace decant::ui
