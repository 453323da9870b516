#include "ui/figures/background/background_axes.h"

#include "core/background/model/model_tables.h"
#include "core/io/tr.h"

namespace decant::ui {

QString axisName(const io::Taxon& taxon, const background::Watchlist& watchlist) {
    const QString common = taxon.organismClass == io::OrganismClass::Virus ? watchlist.commonNameOf(taxon) : QString();
    return common.isEmpty() ? background::displayName(taxon) : common;
}

void setSpeciesTitle(Figure& figure, const io::Taxon& taxon) {
    figure.title = background::displayName(taxon);
    figure.titleIsSpecies = true;
}

Figure ordinationPlane(const QString& title, const background::Ordination& ordination) {
    const auto axis = [](int number, double explained) {
        return Axis{
            Tr::tr("PCoA axis %1 (%2)").arg(QString::number(number), io::displayText(explained, io::Look::Percent))};
    };
    return {title, {}, axis(1, ordination.explained1), axis(2, ordination.explained2)};
}

} // namespace decant::ui
