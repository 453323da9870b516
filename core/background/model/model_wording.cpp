#include "core/background/model/model_wording.h"

#include "core/background/vocabulary.h"
#include "core/io/output/table.h"
#include "core/io/tr.h"

#include <algorithm>

namespace decant::background {

QString explanationOf(const TaxonModel& fit, const Model& model) {
    const QString seen = Tr::tr("Seen in %1 of %2 libraries.").arg(fit.occurrences).arg(model.libraries.size()) + ' ';
    if (fit.carryOver != CarryOverSign::None) {
        return seen + io::termOf(fit.carryOver).label + ' ' + Tr::tr("They were not learned as background.");
    }
    if (model.kind == ModelKind::Blanks) {
        return seen + Tr::tr("The count model scores it against these blanks.");
    }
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

QString crossValidationSummary(const Model& model) {
    if (!model.crossValidation) {
        return Tr::tr("Not measured.");
    }
    const CrossValidation& scores = *model.crossValidation;
    return Tr::tr("In libraries left out of the fit, the model finds %2 of %3 simulated infections, with %1 false "
                  "calls a library.")
        .arg(io::displayText(static_cast<double>(scores.falseRows) / std::max(scores.libraries, 1)),
             QString::number(scores.kept), QString::number(scores.planted));
}

QString displayName(const io::Taxon& taxon) {
    return taxon.unresolved ? Tr::tr("%1 (species unresolved)").arg(taxon.label()) : taxon.label();
}

QString denominatorName(io::Denominator denominator) {
    return denominator == io::Denominator::SampleSheet ? Tr::tr("sample sheet") : Tr::tr("classifier report");
}

QString covariateUnit(const Model& model) {
    if (model.options.covariate == Covariate::Concentration) {
        return io::unitSymbol(model.series.unit);
    }
    return model.options.covariate == Covariate::InputMass ? QStringLiteral("ng") : QString();
}

QString scaleName(Covariate covariate) {
    switch (covariate) {
    case Covariate::Concentration:
        return Tr::tr("concentration");
    case Covariate::InputMass:
        return Tr::tr("input mass");
    case Covariate::SpikeIn:
        return Tr::tr("the spike-in");
    case Covariate::None:
        break;
    }
    return Tr::tr("reads");
}

QString covariateTitle(const Model& model) {
    const QString name = io::termOf(model.options.covariate).label;
    const QString unit = covariateUnit(model);
    return unit.isEmpty() ? name : Tr::tr("%1 (%2)").arg(name, unit);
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
