#include "core/background/filtering/model_choice.h"

#include <QMap>

#include <algorithm>

namespace decant::background {
namespace {

qsizetype countOf(const std::vector<Check>& checks, CheckOutcome outcome) {
    return std::count_if(checks.begin(), checks.end(), [=](const Check& check) { return check.outcome == outcome; });
}

/// How closely a model's lot and protocol are a library's; absent if it does not fit.
std::optional<int> closeness(std::vector<Check> checks) {
    if (countOf(checks, CheckOutcome::Differs) > 0) {
        return std::nullopt;
    }
    std::erase_if(checks, [](const Check& check) {
        return check.item != CheckedItem::Lot && check.item != CheckedItem::Protocol;
    });
    return static_cast<int>(2 * countOf(checks, CheckOutcome::Matches) + countOf(checks, CheckOutcome::Accepted));
}

std::optional<int> modelFor(int library, const Models& models, const io::Cohort& run, const FilterOptions& options) {
    std::vector<int> best;
    int closest = -1;
    for (int i = 0; i < std::ssize(models); ++i) {
        const std::optional<int> close =
            closeness(checkCompatibility(*models[i], run, options.workflow, options.acceptance, {library}));
        if (close && *close >= closest) {
            best.resize(*close > closest ? 0 : best.size());
            best.push_back(i);
            closest = *close;
        }
    }
    const auto differs = [&](int other) {
        const Workflow& a = models[best.front()]->identity.workflow;
        const Workflow& b = models[other]->identity.workflow;
        return !sameText(a.lot, b.lot) || !sameText(a.protocol, b.protocol);
    };
    if (best.empty() || std::any_of(best.begin(), best.end(), differs)) {
        return std::nullopt;
    }
    return *std::max_element(best.begin(), best.end(),
                             [&](int a, int b) { return models[a]->identity.trained < models[b]->identity.trained; });
}

} // namespace

std::vector<std::optional<int>> chooseModels(const Models& models, const io::Cohort& run,
                                             const FilterOptions& options) {
    QMap<QStringList, std::optional<int>> known;
    std::vector<std::optional<int>> chosen;
    for (int i = 0; i < std::ssize(run.libraries); ++i) {
        const QStringList workflow{run.libraries[i].lot, run.libraries[i].protocol};
        if (!known.contains(workflow)) {
            known[workflow] = modelFor(i, models, run, options);
        }
        chosen.push_back(known[workflow]);
    }
    return chosen;
}

std::vector<Check> blockingChecks(const Models& models, const io::Cohort& run, const FilterOptions& options) {
    const std::vector<std::optional<int>> chosen = chooseModels(models, run, options);
    const bool anyPatient = !std::all_of(run.libraries.begin(), run.libraries.end(), isControl);
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        if (chosen[i] && run.libraries[i].inSheet && !(anyPatient && isControl(run.libraries[i]))) {
            return {};
        }
    }
    std::vector<Check> closest;
    for (const auto& model : models) {
        std::vector<Check> checks = checkCompatibility(*model, run, options.workflow, options.acceptance);
        if (closest.empty() || countOf(checks, CheckOutcome::Differs) < countOf(closest, CheckOutcome::Differs)) {
            closest = std::move(checks);
        }
    }
    return countOf(closest, CheckOutcome::Differs) > 0 ? closest : std::vector<Check>();
}

QStringList lotsToAccept(const RunResult& result) {
    QStringList lots;
    for (int i = 0; i < std::ssize(result.samples); ++i) {
        for (const auto& model : result.samples[i].has(Concern::NoModel) ? result.givenModels() : Models()) {
            lots << acceptableLots(
                checkCompatibility(*model, result.run, result.options.workflow, result.options.acceptance, {i}));
        }
    }
    lots.removeDuplicates();
    return lots;
}

bool hasBlank(const io::Cohort& run) {
    return std::any_of(run.libraries.begin(), run.libraries.end(),
                       [](const io::Library& library) { return library.type == io::LibraryType::NegativeControl; });
}

std::optional<io::ConcentrationUnit> concentrationUnitFor(const Models& models) {
    for (const auto& model : models) {
        if (model->options.covariate == Covariate::Concentration) {
            return model->series.unit;
        }
    }
    return std::nullopt;
}

} // namespace decant::background
