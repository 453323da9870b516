#include "core/background/comparison/model_contrast.h"

#include "core/background/model/model_wording.h"
#include "core/io/tr.h"

#include <algorithm>
#include <map>

namespace decant::background {
namespace {

void addLowInput(std::vector<GroupedLibrary>& libraries, const Model& model, const QString& group, Covariate input) {
    std::vector<double> inputs;
    inputs.reserve(model.libraries.size());
    for (const int library : model.libraries) {
        inputs.push_back(covariateOf(model.series.libraries[library], input).value_or(0));
    }
    std::sort(inputs.begin(), inputs.end());
    for (const int index : model.libraries) {
        const io::Library& library = model.series.libraries[index];
        if (covariateOf(library, input) <= inputs[(inputs.size() - 1) / 3]) {
            libraries.push_back({&model.series, &library, group});
        }
    }
}

} // namespace

std::pair<QString, QString> namesOf(const ModelComparison& comparison) {
    const ModelIdentity& first = comparison.first->identity;
    const ModelIdentity& second = comparison.second->identity;
    const auto distinct = [](const QString& a, const QString& b) { return !a.isEmpty() && !b.isEmpty() && a != b; };
    if (distinct(first.laboratory, second.laboratory)) {
        return {first.laboratory, second.laboratory};
    }
    if (distinct(first.workflow.lot, second.workflow.lot)) {
        return {Tr::tr("Lot %1").arg(first.workflow.lot), Tr::tr("Lot %1").arg(second.workflow.lot)};
    }
    return {Tr::tr("Model 1"), Tr::tr("Model 2")};
}

QString summaryOf(const ModelComparison& comparison) {
    const auto count = [&](HeldBy sharing) {
        return QString::number(std::count_if(comparison.taxa.begin(), comparison.taxa.end(),
                                             [&](const ComparedTaxon& taxon) { return taxon.sharing == sharing; }));
    };
    const auto title = [](const Model& model) {
        return modelTitle(model).isEmpty() ? Tr::tr("not yet named") : modelTitle(model);
    };
    return Tr::tr("Frequent taxa: %1 in both, %2 only in this model, and %3 only in the other. Model 1 is this one "
                  "(%4), and model 2 the other (%5).")
        .arg(count(HeldBy::Both), count(HeldBy::FirstOnly), count(HeldBy::SecondOnly), title(*comparison.first),
             title(*comparison.second));
}

Ordination ordinateLowInput(const ModelComparison& comparison, const numerics::Progress& progress) {
    const bool byMass = statesEveryMass(*comparison.first) && statesEveryMass(*comparison.second);
    const Covariate input = byMass ? Covariate::InputMass : comparison.first->options.covariate;
    const auto [first, second] = namesOf(comparison);
    std::vector<GroupedLibrary> libraries;
    addLowInput(libraries, *comparison.first, first, input);
    addLowInput(libraries, *comparison.second, second, input);
    std::map<double, int> strata;
    for (GroupedLibrary& grouped : libraries) {
        const double mass = byMass ? grouped.library->inputMass.value_or(0) : 0;
        grouped.stratum = strata.try_emplace(mass, static_cast<int>(strata.size())).first->second;
    }
    return ordinate(libraries, 0, progress);
}

} // namespace decant::background
