// Prints core/numerics/dip_table.h. It takes about a minute of processor time.
#include "core/numerics/dip.h"
#include "core/numerics/parallel.h"
#include "core/numerics/random.h"

#include <algorithm>
#include <array>
#include <cstdio>

namespace {

constexpr int samples = 100'099;
constexpr int exceeding = 100; ///< The 100th greatest of 100,099 is exceeded once in 1,001 draws.

double scaledCriticalDip(int count) {
    decant::numerics::Random random(1, count);
    std::vector<double> dips(samples);
    std::vector<double> values(count);
    for (double& dip : dips) {
        // Sums of exponential gaps are sorted uniform values, up to a scale that the dip ignores.
        double sum = 0;
        std::ranges::generate(values, [&] { return sum -= std::log(1 - random.uniform()); });
        dip = decant::numerics::dip(values);
    }
    std::ranges::sort(dips, std::greater());
    return dips[exceeding - 1] * std::sqrt(count);
}

} // namespace

int main() {
    constexpr std::array counts{4, 5, 6, 8, 10, 15, 20, 30, 50, 100, 200, 400, 750, 1500, 3000};
    std::array<double, counts.size()> dips{};
    decant::numerics::inParallel(counts.size(), [&](int row) { dips[row] = scaledCriticalDip(counts[row]); });

    std::printf(R"(// Printed by tests/tools/dip_table.cpp.
#pragma once

#include <array>

namespace decant::numerics {

struct DipQuantile {
    int count;
    double scaledDip; ///< The critical dip times the root of the count.
};

constexpr std::array dipTable{
)");
    for (std::size_t row = 0; row < counts.size(); ++row) {
        std::printf("    DipQuantile{%d, %.4f},\n", counts[row], dips[row]);
    }
    std::printf("};\n\n} // namespace decant::numerics\n");
}
