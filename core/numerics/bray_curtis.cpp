#include "core/numerics/bray_curtis.h"
#include "core/numerics/parallel.h"

#include <algorithm>

namespace decant::numerics {

DistanceMatrix brayCurtis(const std::vector<SparseProfile>& profiles) {
    struct Holder {
        int sample;
        double amount;
    };
    const int size = static_cast<int>(profiles.size());
    std::vector<std::vector<Holder>> holders;
    std::vector<double> totals(size);
    for (int i = 0; i < size; ++i) {
        for (const auto& [feature, amount] : profiles[i]) {
            holders.resize(std::max(holders.size(), static_cast<std::size_t>(feature) + 1));
            holders[feature].push_back({i, amount});
            totals[i] += amount;
        }
    }
    DistanceMatrix distances(size);
    inParallel(size, [&](int i) {
        double* row = distances.row(i);
        for (const Abundance& own : profiles[i]) {
            for (auto other = holders[own.feature].begin(); other->sample < i; ++other) {
                row[other->sample] += std::min(own.amount, other->amount);
            }
        }
        for (int j = 0; j < i; ++j) {
            const double total = totals[i] + totals[j];
            row[j] = total > 0 ? std::max(0.0, 1 - 2 * row[j] / total) : 0;
        }
    });
    return distances;
}

} // namespace decant::numerics
