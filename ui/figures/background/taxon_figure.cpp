#include "ui/figures/background/taxon_figure.h"

#include "core/background/model/model_tables.h"
#include "core/io/tr.h"

#include <cmath>

namespace decant::ui {

QPointF fromLog2(double x, double y) {
    return {std::exp2(x), std::exp2(y)};
}

QString readsCaption(const io::Library& library, int taxon) {
    const qint64 reads = background::readsOf(library, taxon);
    return Tr::tr("%1\nReads: %2\nRPM: %3")
        .arg(library.name, io::displayText(reads),
             library.totalReads ? io::displayText(background::rpmOf(reads, library)) : QString());
}

Figure taxonFigure(const background::Model& model, const background::TaxonProfile& profile) {
    Figure figure;
    figure.x = {background::covariateTitle(model), true};
    figure.y = {Tr::tr("Reads per million (RPM)"), true};

    if (model.options.covariate == background::Covariate::None) {
        figure.x.title = Tr::tr("Total reads");
        figure.markers = {{Tr::tr("Blanks"), Ink::Blue}};
        for (const background::ProfilePoint& point : profile.points) {
            const auto total = static_cast<double>(model.series.libraries[point.library].totalReads.value_or(1));
            figure.markers.front().add({total, std::exp2(point.y)}, point.library);
        }
        figure.rules = {{Tr::tr("Expected"), Qt::Horizontal, std::exp2(profile.band.front().centre), Ink::Blue}};
        return figure;
    }

    Band band{profile.regression ? Tr::tr("Z = ±3") : Tr::tr("Z = 0 to 3"), Ink::Sky};
    Curve centre{profile.regression ? Tr::tr("Regression") : Tr::tr("Count model"), Ink::Blue};
    for (const background::BandPoint& point : profile.band) {
        band.lower.push_back(fromLog2(point.x, point.lower));
        band.upper.push_back(fromLog2(point.x, point.upper));
        centre.points.push_back(fromLog2(point.x, point.centre));
    }
    figure.bands = {band};
    figure.curves = {centre};

    Markers fitted{Tr::tr("Training libraries"), Ink::Blue};
    Markers beyond{Tr::tr("Beyond the linear range"), Ink::Muted, Shape::Ring};
    for (const background::ProfilePoint& point : profile.points) {
        Markers& series = point.beyondLinearRange ? beyond : fitted;
        series.add(fromLog2(point.x, point.y), point.library);
    }
    figure.markers = {fitted, beyond};
    figure.dropEmptySeries();
    return figure;
}

} // namespace decant::ui
