#include "core/background/training/fitting.h"

#include "core/background/training/blank_scale.h"
#include "core/background/training/carry_over.h"
#include "core/background/training/published_fit.h"
#include "core/numerics/descriptive.h"
#include "core/numerics/parallel.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace decant::background {
namespace {

/// A taxon's reads in one of the fitted libraries.
struct Appearance {
    int position; ///< Index into Model::libraries.
    qint64 reads;
};

using Appearances = std::vector<std::vector<Appearance>>;

Appearances appearancesByTaxon(const Model& model) {
    Appearances appearances(model.series.taxa.size());
    for (int position = 0; position < std::ssize(model.libraries); ++position) {
        for (const io::Detection& detection : model.series.libraries[model.libraries[position]].detections) {
            if (isMicrobial(detection, model.series)) {
                appearances[detection.taxon].push_back({position, detection.reads});
            }
        }
    }
    return appearances;
}

TaxonModel publishedModel(int taxon, const std::vector<Appearance>& appearances, const std::vector<Exposure>& libraries,
                          const Model& model) {
    TaxonModel fit{taxon, static_cast<int>(appearances.size())};
    if (model.kind == ModelKind::Series && fit.occurrences >= model.options.minimumOccurrences) {
        std::vector<double> x;
        std::vector<double> y;
        for (const auto& [position, reads] : appearances) {
            x.push_back(libraries[position].x);
            y.push_back(std::log2(static_cast<double>(reads) / libraries[position].millions));
        }
        fit.regression = fitRegression(x, y, model.options.depth);
        fit.status = statusOf(fit.regression);
    }
    return fit;
}

void fitEveryCount(Model& model, const Appearances& appearances, const std::vector<Exposure>& libraries,
                   const numerics::Progress& progress) {
    const CarryOverTest test(model, libraries);
    numerics::inParallel(static_cast<int>(model.taxa.size()), 64, [&](int first, int last) {
        for (int i = first; i < last; ++i) {
            std::vector<double> reads(libraries.size());
            for (const Appearance& appearance : appearances[model.taxa[i].taxon]) {
                reads[appearance.position] = static_cast<double>(appearance.reads);
            }
            model.taxa[i].carryOver = test.takeOut(reads);
            model.taxa[i].counts = fitCounts(reads, libraries, model);
        }
        progress.advance((last - first) / static_cast<double>(model.taxa.size()));
    });
}

/// Blanks have no richness to go by, so their loads come from a first fit, and the levels from a second.
void fitBlanks(Model& model, const Appearances& appearances, std::vector<Exposure> blanks,
               const numerics::Progress& progress) {
    model.load = {.slope = model.options.covariate == Covariate::None ? 0.0 : -1.0, .highest = highestBlankLoad};
    for (const Exposure& blank : blanks) {
        model.load.meanX += blank.x / static_cast<double>(blanks.size());
    }
    fitEveryCount(model, appearances, blanks, progress.part(0.5));
    const std::vector<int> regulars = regularsOf(model);
    for (std::size_t i = 0; i < blanks.size(); ++i) {
        const io::Library& blank = model.series.libraries[model.libraries[i]];
        const auto readsOfFit = [&](int fit) { return readsOf(blank, model.taxa[fit].taxon); };
        blanks[i].load = blankLoadOf(model, regulars, blanks[i], readsOfFit).value_or(1);
        model.load.highest = std::max(model.load.highest, blanks[i].load);
    }
    fitEveryCount(model, appearances, blanks, progress.part(0.5));
}

} // namespace

Exposure exposureOf(const io::Library& library, Covariate covariate) {
    return {std::log2(covariateOf(library, covariate).value()), static_cast<double>(library.totalReads.value()) / 1e6};
}

double medianMillions(const Model& model) {
    std::vector<double> depths;
    depths.reserve(model.libraries.size());
    for (const int index : model.libraries) {
        depths.push_back(exposureOf(model.series.libraries[index], model.options.covariate).millions);
    }
    return numerics::median(std::move(depths));
}

void measureRange(Model& model) {
    model.lowest = std::numeric_limits<double>::max();
    model.highest = 0;
    for (const int index : model.libraries) {
        const double covariate = covariateOf(model.series.libraries[index], model.options.covariate).value();
        model.lowest = std::min(model.lowest, covariate);
        model.highest = std::max(model.highest, covariate);
    }
}

void fitTaxa(Model& model, const numerics::Progress& progress) {
    std::vector<Exposure> libraries;
    libraries.reserve(model.libraries.size());
    for (const int index : model.libraries) {
        libraries.push_back(exposureOf(model.series.libraries[index], model.options.covariate));
    }
    const Appearances appearances = appearancesByTaxon(model);
    std::vector<int> richness(libraries.size());
    model.taxa.clear();
    for (int taxon = 0; taxon < std::ssize(appearances); ++taxon) {
        for (const Appearance& appearance : appearances[taxon]) {
            ++richness[appearance.position];
        }
        if (!appearances[taxon].empty()) {
            model.taxa.push_back(publishedModel(taxon, appearances[taxon], libraries, model));
        }
    }
    if (model.kind == ModelKind::Blanks) {
        fitBlanks(model, appearances, std::move(libraries), progress);
        return;
    }
    model.load = fitLoadScale(model.taxa, richness, libraries);
    fitEveryCount(model, appearances, libraries, progress);
}

} // namespace decant::background
