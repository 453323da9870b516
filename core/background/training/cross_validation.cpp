#include "core/background/training/cross_validation.h"

#include "core/background/filtering/yardstick.h"
#include "core/background/training/fitting.h"
#include "core/numerics/random.h"

#include <algorithm>
#include <cmath>

namespace decant::background {
namespace {

constexpr int folds = 3;
constexpr int plantedInEach = 5;

qint64 readsToPlant(const Model& model, int taxon, const io::Library& library) {
    const double x = exposureOf(library, model.options.covariate).x;
    double rpm = 0;
    int peers = 0;
    for (const int index : model.libraries) {
        const io::Library& peer = model.series.libraries[index];
        if (std::abs(exposureOf(peer, model.options.covariate).x - x) <= 1) {
            rpm += rpmOf(readsOf(peer, taxon), peer);
            ++peers;
        }
    }
    const double share = std::min(100 * rpm / 1e6 / std::max(peers, 1), 0.1);
    return std::max<qint64>(25, std::llround(share * static_cast<double>(library.totalReads.value())));
}

void scoreHeldOut(const Model& model, const std::vector<int>& heldOut, CrossValidation& scores) {
    std::vector<std::optional<int>> fits(model.series.taxa.size());
    for (int fit = 0; fit < std::ssize(model.taxa); ++fit) {
        fits[model.taxa[fit].taxon] = fit;
    }
    const Placer placer(model, fits);
    for (const int index : heldOut) {
        const io::Library& library = model.series.libraries[index];
        const Exposure exposure = placer.place(library).believed();
        const auto stands = [&](std::optional<int> fit, qint64 reads) {
            return !fit || Yardstick(model, *fit, exposure, Method::Extended).z(reads) > zLimit;
        };
        for (const io::Detection& detection : library.detections) {
            if (detection.reads >= defaultReadThreshold && isMicrobial(detection, model.series)) {
                scores.falseRows += stands(fits[detection.taxon], detection.reads) ? 1 : 0;
            }
        }
        numerics::Random random(0, index);
        for (int i = 0; i < plantedInEach && !model.taxa.empty(); ++i) {
            const auto fit = static_cast<int>(random.below(model.taxa.size()));
            ++scores.planted;
            scores.kept += stands(fit, readsToPlant(model, model.taxa[fit].taxon, library)) ? 1 : 0;
        }
    }
}

} // namespace

std::optional<CrossValidation> crossValidate(Model model, const numerics::Progress& progress) {
    const std::vector<int> all = model.libraries;
    if (std::ssize(all) < folds) {
        return std::nullopt;
    }
    CrossValidation scores{static_cast<int>(all.size())};
    for (int fold = 0; fold < folds; ++fold) {
        std::vector<int> heldOut;
        model.libraries.clear();
        for (int i = 0; i < std::ssize(all); ++i) {
            (i % folds == fold ? heldOut : model.libraries).push_back(all[i]);
        }
        measureRange(model);
        fitTaxa(model, progress.part(1.0 / folds));
        scoreHeldOut(model, heldOut, scores);
    }
    return scores;
}

} // namespace decant::background
