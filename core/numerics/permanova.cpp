#include "core/numerics/permanova.h"

#include "core/numerics/ordination_kernel.h"
#include "core/numerics/parallel.h"
#include "core/numerics/random.h"

#include <tbb/cache_aligned_allocator.h>

#include <algorithm>
#include <map>
#include <numeric>

namespace decant::numerics {
namespace {

using Strata = std::map<int, std::vector<std::size_t>>;
using GroupLabels = std::vector<double, tbb::cache_aligned_allocator<double>>;

/// The groupings numbered from `first`, interleaved. Grouping 0 is the observed one.
GroupLabels permutedLabels(std::span<const int> groups, const Strata& strata, std::uint64_t seed, int first) {
    GroupLabels labels(groups.size() * groupingsAtOnce);
    std::vector<std::size_t> order;
    for (int g = 0; g < groupingsAtOnce; ++g) {
        Random random(seed, first + g);
        for (const auto& [stratum, members] : strata) {
            order = members;
            if (first + g > 0) {
                random.shuffle(order);
            }
            for (std::size_t m = 0; m < members.size(); ++m) {
                labels[members[m] * groupingsAtOnce + g] = groups[order[m]];
            }
        }
    }
    return labels;
}

double totalSquares(const DistanceMatrix& distances) {
    double sum = 0;
    for (int i = 0; i < distances.size(); ++i) {
        sum += std::inner_product(distances.row(i), distances.row(i) + i, distances.row(i), 0.0);
    }
    return sum / distances.size();
}

} // namespace

std::optional<Permanova> permanova(const DistanceMatrix& distances, std::span<const int> groups,
                                   const PermanovaOptions& options, const Progress& progress) {
    const int size = distances.size();
    const int groupCount = groups.empty() ? 0 : *std::max_element(groups.begin(), groups.end()) + 1;
    const double total = totalSquares(distances);
    if (groupCount < 2 || groupCount >= size || total <= 0) {
        return std::nullopt;
    }
    std::vector<double> weights(groupCount);
    Strata strata;
    for (int i = 0; i < size; ++i) {
        ++weights[groups[i]];
        strata[options.strata.empty() ? 0 : options.strata[i]].push_back(i);
    }
    std::transform(weights.begin(), weights.end(), weights.begin(), [](double members) { return 1 / members; });

    const int batches = options.permutations / groupingsAtOnce + 1;
    std::vector<double> within(static_cast<std::size_t>(batches) * groupingsAtOnce);
    inParallel(batches, [&](int batch) {
        const int first = batch * groupingsAtOnce;
        withinGroupSquares(distances, permutedLabels(groups, strata, options.seed, first), weights,
                           std::span(within).subspan(first).first<groupingsAtOnce>());
        progress.advance(1.0 / batches);
    });

    // F falls as the squares within groups rise. The margin keeps ties that rounding would split.
    const double observed = within.front();
    const auto asExtreme = std::count_if(within.begin(), within.begin() + options.permutations + 1,
                                         [&](double squares) { return squares <= observed + 1e-12 * total; });
    return Permanova{(total - observed) / (groupCount - 1) / (observed / (size - groupCount)),
                     static_cast<double>(asExtreme) / (options.permutations + 1)};
}

} // namespace decant::numerics
