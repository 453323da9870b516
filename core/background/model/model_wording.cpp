#include "core/background/model/model_wording.h"

#include "core/background/vocabulary.h"
#include "core/io/tr.h"

namespace decant::background {

QString explanationOf(const TaxonModel& fit, const Model& model) {
    const QString seen = Tr::tr("Seen in %1 of %2 libraries.").arg(fit.occurrences).arg(model.libraries.size()) + ' ';
    switch (fit.status) {
    case TaxonStatus::Regression:
        return seen + Tr::tr("Its reads fall steadily as input rises, so the regression scores it.");
    case TaxonStatus::NotNormal:
        return seen + Tr::tr("Its residuals are not normal, so the count model scores it.");
    case TaxonStatus::NoTrend:
        return seen + Tr::tr("Its reads show no significant fall as input rises, so the count model scores it.");
    case TaxonStatus::Rare:
        break;
    }
    return seen + Tr::tr("A regression needs %1, so the count model scores it.").arg(model.options.minimumOccurrences);
}

QString displayName(const io::Taxon& taxon) {
    return taxon.unresolved ? Tr::tr("%1 (species unresolved)").arg(taxon.label()) : taxon.label();
}

QString denominatorName(io::Denominator denominator) {
    return denominator == io::Denominator::SampleSheet ? Tr::tr("sample sheet") : Tr::tr("classifier report");
}

QString covariateUnit(const Model& model) {
    return model.options.covariate == Covariate::InputMass ? QStringLiteral("ng") : io::unitSymbol(model.series.unit);
}

QString covariateTitle(const Model& model) {
    return Tr::tr("%1 (%2)").arg(io::termOf(model.options.covariate).label, covariateUnit(model));
}

QString modelTitle(const Model& model) {
    const QString& laboratory = model.identity.laboratory;
    const QString& lot = model.identity.workflow.lot;
    if (lot.isEmpty()) {
        return laboratory;
    }
    return laboratory.isEmpty() ? Tr::tr("Lot %1").arg(lot) : Tr::tr("%1, lot %2").arg(laboratory, lot);
}

} // namespace decant::background
