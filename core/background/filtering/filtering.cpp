#include "core/background/filtering/filtering.h"

#include "core/background/filtering/model_choice.h"
#include "core/background/filtering/run_blanks.h"
#include "core/background/filtering/run_context.h"
#include "core/background/filtering/run_quality.h"
#include "core/background/filtering/scoring.h"
#include "core/background/results/common_taxa.h"
#include "core/background/results/results.h"
#include "core/io/tr.h"

#include <algorithm>

namespace decant::background {
namespace {

void requireSeries(const Models& models) {
    if (models.empty() ||
        std::any_of(models.begin(), models.end(), [](const auto& model) { return model->kind != ModelKind::Series; })) {
        throw io::InputError({{},
                              {},
                              Tr::tr("The published method needs a model of a dilution series."),
                              Tr::tr("Give one, or choose the extended method.")});
    }
}

/// Tests the controls of the lots and protocols that took a model.
Drift driftFrom(const RunResult& result, int index, const numerics::Progress& progress) {
    const Model& model = *result.models[index].model;
    const auto ofThisModel = [&](const io::Cohort& cohort) {
        io::Cohort blanks = blanksOf(cohort);
        const std::vector<std::optional<int>> chosen = chooseModels(result.givenModels(), blanks, result.options);
        for (std::size_t i = 0; i < chosen.size(); ++i) {
            blanks.libraries[i].type = chosen[i] == index ? blanks.libraries[i].type : io::LibraryType::Unstated;
        }
        return blanks;
    };
    std::vector<io::Cohort> earlier;
    earlier.reserve(result.options.earlierRuns.size());
    for (const io::Cohort& run : result.options.earlierRuns) {
        earlier.push_back(ofThisModel(run));
    }
    std::erase_if(earlier, [&](const io::Cohort& run) { return objectionToMonitoring(model, run).has_value(); });
    return monitor(model, ofThisModel(result.run), earlier, result.options.workflow, progress);
}

void applyModels(RunResult& result, const Models& models, const numerics::Progress& progress) {
    const FilterOptions& options = result.options;
    if (const auto objection = objectionTo(blockingChecks(models, result.run, options))) {
        throw io::InputError(*objection);
    }
    const std::vector<std::optional<int>> chosen = chooseModels(models, result.run, options);
    std::vector<std::vector<int>> libraries(models.size());
    for (int i = 0; i < std::ssize(chosen); ++i) {
        result.samples[i].model = chosen[i];
        if (const std::optional<int> model = chosen[i]) {
            libraries[*model].push_back(i);
        } else {
            result.samples[i].add({Concern::NoModel});
        }
    }
    for (std::size_t i = 0; i < models.size(); ++i) {
        result.models.push_back(
            {models[i], false,
             checkCompatibility(*models[i], result.run, options.workflow, options.acceptance, libraries[i])});
    }
    for (int i = 0; i < std::ssize(models); ++i) {
        if (!libraries[i].empty()) {
            result.models[i].drift = driftFrom(result, i, progress.part(1 / static_cast<double>(models.size())));
        }
    }
}

/// Also fills in what the run's files do not say of its taxa, since the watchlist matches by name and lineage too.
void matchTaxa(RunResult& result) {
    for (AppliedModel& applied : result.models) {
        const TaxonLookup lookup(*applied.model);
        for (io::Taxon& taxon : result.run.taxa) {
            if (const auto fit = applied.fits.emplace_back(lookup.find(taxon))) {
                const io::Taxon& trained = applied.model->taxonOf(applied.model->taxa[*fit]);
                taxon.name = taxon.name.isEmpty() ? trained.name : taxon.name;
                taxon.ancestors = taxon.ancestors.empty() ? trained.ancestors : taxon.ancestors;
            }
        }
    }
    for (io::Taxon& taxon : result.run.taxa) {
        if (taxon.name.isEmpty()) {
            taxon.name = result.options.laboratory.watchlist.nameOf(taxon.taxid);
        }
    }
}

} // namespace

RunResult filterRun(const Models& models, io::Cohort run, FilterOptions options, const numerics::Progress& progress) {
    if (options.method == Method::Published) {
        requireSeries(models);
    }
    requirePoolable(run, options.earlierRuns, options.workflow);
    for (io::Cohort& earlier : options.earlierRuns) {
        earlier = blanksOf(earlier);
    }
    RunResult result{{}, std::move(run), std::move(options)};
    result.samples.resize(result.run.libraries.size());
    if (models.empty()) {
        modelOwnBlanks(result, progress.part(0.1));
    } else {
        applyModels(result, models, progress.part(0.1));
    }
    matchTaxa(result);
    admitSamples(result);
    scoreSamples(result, progress.part(0.6));

    const std::vector<std::vector<int>> batches = batchesOf(result.run);
    for (const std::vector<int>& batch : batches) {
        flagAgainstBatch(result, batch);
    }
    decideResults(result, batches, progress.part(0.3));
    for (const std::vector<int>& batch : batches) {
        judgeControls(result, batch);
    }
    orderFindings(result);
    result.commonTaxa = commonTaxaOf(result);
    return result;
}

RunResult filterRun(const std::shared_ptr<const Model>& model, io::Cohort run, FilterOptions options,
                    const numerics::Progress& progress) {
    return filterRun(model ? Models{model} : Models(), std::move(run), std::move(options), progress);
}

} // namespace decant::background
