#include "core/background/filtering/filtering.h"

#include "core/background/filtering/run_context.h"
#include "core/background/filtering/run_quality.h"
#include "core/background/filtering/scoring.h"
#include "core/numerics/parallel.h"

namespace decant::background {
namespace {

/// Fills in what the run's files do not say of its taxa, since the watchlist matches by name and lineage too.
void describeTaxa(RunResult& result) {
    const TaxonLookup lookup(*result.model);
    for (io::Taxon& taxon : result.run.taxa) {
        if (const auto fit = lookup.find(taxon)) {
            const io::Taxon& trained = result.model->taxonOf(result.model->taxa[*fit]);
            taxon.name = taxon.name.isEmpty() ? trained.name : taxon.name;
            taxon.ancestors = taxon.ancestors.empty() ? trained.ancestors : taxon.ancestors;
        }
        if (taxon.name.isEmpty()) {
            taxon.name = result.options.laboratory.watchlist.nameOf(taxon.taxid);
        }
    }
}

/// Another run's patients have no place in this one's file.
void keepOnlyBlanks(io::Cohort& run) {
    std::erase_if(run.libraries,
                  [](const io::Library& library) { return library.type != io::LibraryType::NegativeControl; });
    run.notices.clear();
    run.failures.clear();
    run.sources.clear();
}

} // namespace

RunResult filterRun(std::shared_ptr<const Model> model, io::Cohort run, FilterOptions options,
                    const numerics::Progress& progress) {
    RunResult result{std::move(model), std::move(run), std::move(options)};
    result.checks = checkCompatibility(*result.model, result.run, result.options.workflow, result.options.acceptance);
    if (const auto objection = objectionTo(result.checks)) {
        throw io::InputError(*objection);
    }
    describeTaxa(result);
    for (io::Cohort& earlier : result.options.earlierRuns) {
        keepOnlyBlanks(earlier);
    }
    result.drift =
        monitor(*result.model, result.run, result.options.earlierRuns, result.options.workflow, progress.part(0.1));

    const Scorer scorer(*result.model, result.run, result.options);
    result.samples.resize(result.run.libraries.size());
    numerics::inParallel(static_cast<int>(result.samples.size()), [&](int i) {
        result.samples[i] = admit(result.run.libraries[i], result);
        scorer.score(result.run.libraries[i], result.samples[i]);
        progress.advance(0.9 / static_cast<double>(result.samples.size()));
    });

    const auto batches = batchesOf(result.run);
    for (const std::vector<int>& batch : batches) {
        flagAgainstBatch(result, batch);
    }
    orderFindings(result);
    for (const std::vector<int>& batch : batches) {
        judgeControls(result, batch);
    }
    return result;
}

} // namespace decant::background
