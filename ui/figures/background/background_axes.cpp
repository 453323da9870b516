#include "ui/figures/background/background_axes.h"

#include "core/background/model/model_tables.h"
#include "core/io/tr.h"

#include <QRegularExpression>

namespace decant::ui {

QString axisName(const io::Taxon& taxon) {
    static const QRegularExpression binomial(R"(^([A-Z])[a-z]+ (?!sp\.)(?=[a-z]))");
    static const QRegularExpression aroundVirus(R"(^Human | ?\(.*)");
    QString name = background::displayName(taxon);
    if (taxon.unresolved || name.contains("phage")) {
        return name;
    }
    return name.contains("virus") ? name.remove(aroundVirus) : name.replace(binomial, "\\1. ");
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
