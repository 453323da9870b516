#include "core/singlecell/published/profiles.h"

#include "core/io/input_error.h"
#include "core/io/tr.h"
#include "core/numerics/parallel.h"
#include "core/singlecell/kmers.h"

#include <algorithm>
#include <numeric>

namespace decant::singlecell::published {
namespace {

struct Tiling {
    std::int64_t step;
    std::int64_t window;
    std::int64_t shortestContig;

    [[nodiscard]] std::int64_t windowsIn(const io::Contig& contig) const {
        const std::int64_t length = std::ssize(contig.sequence);
        return length < shortestContig ? 0 : 1 + std::max<std::int64_t>(0, length - window) / step;
    }
};

Tiling tilingOf(const io::Assembly& assembly, const Options& options) {
    std::int64_t step = options.step > 0 ? options.step : options.window / 2;
    if (step == 0) {
        std::int64_t bases = 0;
        for (const io::Contig& contig : assembly.contigs) {
            bases += std::ssize(contig.sequence) >= options.shortestContig ? std::ssize(contig.sequence) : 0;
        }
        step = std::max<std::int64_t>(Options::leastStep, (bases + options.points - 1) / options.points);
    }
    return {step, options.window > 0 ? options.window : 2 * step, options.shortestContig};
}

/// How many windows each contig has.
std::vector<std::int64_t> windowCounts(const io::Assembly& assembly, const Tiling& tiling) {
    std::vector<std::int64_t> counts(assembly.contigs.size());
    std::ranges::transform(assembly.contigs, counts.begin(),
                           [&](const auto& contig) { return tiling.windowsIn(contig); });
    return counts;
}

/// Where contigs shorter than a step outnumber the points twice over, one is kept for each step of their bases.
void sampleScraps(const io::Assembly& assembly, const Tiling& tiling, int points, std::vector<std::int64_t>& counts) {
    const auto isScrap = [&](const io::Contig& contig) {
        return tiling.windowsIn(contig) > 0 && std::ssize(contig.sequence) < tiling.step;
    };
    if (std::ranges::count_if(assembly.contigs, isScrap) <= 2 * points) {
        return;
    }
    std::int64_t bases = 0;
    for (std::size_t contig = 0; contig < counts.size(); ++contig) {
        if (isScrap(assembly.contigs[contig])) {
            bases += std::ssize(assembly.contigs[contig].sequence);
            counts[contig] = bases / tiling.step;
            bases %= tiling.step;
        }
    }
}

void refuseTooManyWindows(const io::Assembly& assembly, std::int64_t windows, int columns) {
    constexpr std::int64_t mostWindows = 150'000;
    constexpr std::int64_t mostFrequencies = 50'000'000;
    const std::int64_t limit = std::min(mostWindows, mostFrequencies / columns);
    if (windows > limit) {
        throw io::InputError(
            {assembly.source.path,
             {},
             Tr::tr("The assembly gives %1 windows, and the limit is %2.").arg(windows).arg(limit),
             Tr::tr("Raise the length of the shortest contig, or ask for fewer points or a longer step.")});
    }
}

std::vector<Window> windowsOf(const io::Assembly& assembly, const Tiling& tiling,
                              const std::vector<std::int64_t>& counts) {
    std::vector<Window> windows;
    for (int index = 0; index < std::ssize(assembly.contigs); ++index) {
        const io::Contig& contig = assembly.contigs[index];
        for (std::int64_t window = 0; window < counts[index]; ++window) {
            const std::int64_t start = window * tiling.step;
            windows.push_back(
                {index, start, std::min<std::int64_t>(start + tiling.window, std::ssize(contig.sequence))});
        }
    }
    return windows;
}

Profiles withoutEmptyWindows(Profiles profiles) {
    std::vector<int> kept;
    std::vector<Window> windows;
    for (int window = 0; window < profiles.frequencies.size(); ++window) {
        if (std::ranges::any_of(profiles.frequencies[window], [](float share) { return share > 0; })) {
            kept.push_back(window);
            windows.push_back(profiles.windows[window]);
        }
    }
    if (windows.size() == profiles.windows.size()) {
        return profiles;
    }
    return {std::move(windows), profiles.frequencies.subset(kept)};
}

} // namespace

Profiles profilesOf(const io::Assembly& assembly, const Options& options, const numerics::Progress& progress,
                    Purpose purpose) {
    if (const std::optional<QString> objection = objectionTo(options)) {
        throw io::InputError({{}, {}, *objection, {}});
    }
    const KmerCounter counter(options.kmerLength);
    const Tiling tiling = tilingOf(assembly, options);
    std::vector<std::int64_t> windows = windowCounts(assembly, tiling);
    if (purpose == Purpose::Showing) {
        sampleScraps(assembly, tiling, options.points, windows);
    }
    refuseTooManyWindows(assembly, std::reduce(windows.begin(), windows.end()), counter.columns());

    Profiles profiles{windowsOf(assembly, tiling, windows)};
    const int count = static_cast<int>(profiles.windows.size());
    profiles.frequencies = numerics::PointCloud(count, counter.columns());
    numerics::inParallel(count, 32, [&](int first, int last) {
        std::vector<std::uint32_t> counts(counter.columns());
        for (int at = first; at < last; ++at) {
            const Window& window = profiles.windows[at];
            const std::string_view sequence = assembly.contigs[window.contig].sequence;
            std::ranges::fill(counts, 0);
            const std::size_t kmers = counter.count(sequence.substr(window.start, window.end - window.start), counts);
            const auto total = static_cast<float>(std::max<std::size_t>(1, kmers));
            std::ranges::transform(counts, profiles.frequencies[at].begin(),
                                   [total](std::uint32_t seen) { return static_cast<float>(seen) / total; });
        }
        progress.advance(static_cast<double>(last - first) / count);
    });
    return withoutEmptyWindows(std::move(profiles));
}

} // namespace decant::singlecell::published
