#include "core/background/training/blank_scale.h"

#include "core/numerics/descriptive.h"

#include <algorithm>

namespace decant::background {
namespace {

constexpr std::size_t fewestRegulars = 5;
constexpr std::size_t mostRegulars = 25;

} // namespace

std::vector<Covariate> covariatesOf(const std::vector<const io::Library*>& blanks) {
    std::vector<Covariate> usable;
    for (const Covariate covariate :
         {Covariate::SpikeIn, Covariate::Concentration, Covariate::InputMass, Covariate::None}) {
        const auto has = [covariate](const io::Library* blank) { return covariateOf(*blank, covariate).has_value(); };
        if (2 * std::count_if(blanks.begin(), blanks.end(), has) >= std::ssize(blanks)) {
            usable.push_back(covariate);
        }
    }
    return usable;
}

std::vector<int> regularsOf(const Model& model) {
    std::vector<int> regulars;
    for (int fit = 0; fit < std::ssize(model.taxa); ++fit) {
        const TaxonModel& taxon = model.taxa[fit];
        if (2 * taxon.occurrences >= std::ssize(model.libraries) && taxon.carryOver == CarryOverSign::None) {
            regulars.push_back(fit);
        }
    }
    const auto level = [&](int fit) { return model.taxa[fit].counts.centre(model.load.meanX); };
    std::stable_sort(regulars.begin(), regulars.end(), [&](int a, int b) { return level(a) > level(b); });
    regulars.resize(std::min(regulars.size(), mostRegulars));
    return regulars;
}

std::optional<double> blankLoadOf(const Model& model, const std::vector<int>& regulars, const Exposure& library,
                                  const std::function<qint64(int fit)>& readsOfFit) {
    if (regulars.size() < fewestRegulars) {
        return std::nullopt;
    }
    std::vector<double> ratios;
    ratios.reserve(regulars.size());
    for (const int fit : regulars) {
        const double expected = backgroundReads(model.taxa[fit].counts, model, {library.x, library.millions}).mean;
        ratios.push_back((static_cast<double>(readsOfFit(fit)) + 0.5) / (expected + 0.5));
    }
    return numerics::median(std::move(ratios));
}

} // namespace decant::background
