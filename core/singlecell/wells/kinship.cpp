#include "core/singlecell/wells/kinship.h"

#include "core/numerics/parallel.h"

#include <boost/dynamic_bitset.hpp>

#include <algorithm>
#include <utility>

namespace decant::singlecell::wells {
namespace {

constexpr int wordsInKilobase = 32;
constexpr float mostBlocksOfTrace = 2;
constexpr float fewestKinBlocks = 5;
constexpr float leastKinShare = 0.01F;

int blocksIn(const SketchedContig& contig) {
    return std::max(1, static_cast<int>(contig.words.size()) / wordsInKilobase);
}

} // namespace

HoldingSearch::HoldingSearch(const WordIndex& index, int wells) : m_index(index), m_running(wells) {}

std::vector<Holding> HoldingSearch::holdingsOf(const SketchedContig& contig, int own) {
    std::vector<int> wells;
    const qint64 blocks = blocksIn(contig);
    for (int block = 0; block < blocks; ++block) {
        const qint64 first = block * std::ssize(contig.words) / blocks;
        const auto words =
            std::span(contig.words).subspan(first, (block + 1) * std::ssize(contig.words) / blocks - first);
        const int identicalFrom = std::max(wordsInKilobase / 4, static_cast<int>(3 * words.size() / 4));
        const auto count = [&](const WordHolder& holder) {
            RunningHolding& running = m_running[holder.well];
            Holding& holding = running.holding;
            if (holding.words++ == 0) {
                wells.push_back(holder.well);
            }
            holding.holder = running.lead == 0 ? holder : holding.holder;
            running.lead += holding.holder.contig == holder.contig ? 1 : -1;
            if (!holder.contig->isMinor) {
                running.wordsInBlock = running.block == block ? running.wordsInBlock + 1 : 1;
                running.block = block;
                holding.similarBlocks += running.wordsInBlock == 2 ? 1 : 0;
                holding.identicalBlocks += running.wordsInBlock == identicalFrom ? 1 : 0;
            }
        };
        m_index.prefetch(words);
        for (const std::uint32_t word : words) {
            m_index.visitHolders(word, count);
        }
    }
    std::ranges::sort(wells);
    std::vector<Holding> holdings;
    for (const int well : wells) {
        Holding holding = std::exchange(m_running[well], {}).holding;
        holding.share = holding.words / static_cast<double>(contig.words.size());
        if (well != own && holding.words >= fewestSharedSamples) {
            holdings.push_back(holding);
        }
    }
    return holdings;
}

PlateKinship::PlateKinship(const std::vector<const Sketch*>& sketches, const WordIndex& index,
                           const numerics::Progress& progress)
    : m_wells(sketches.size()) {
    const auto wells = static_cast<int>(sketches.size());
    numerics::inParallel(wells, [&](int well) {
        SharedBlocks& shared = m_wells[well];
        shared.similar = shared.identical = std::vector<float>(wells);
        HoldingSearch search(index, wells);
        for (const SketchedContig& contig : sketches[well]->contigs) {
            progress.checkCancelled();
            if (contig.isMinor) {
                continue;
            }
            const auto blocks = static_cast<float>(blocksIn(contig));
            const float weight = contig.length <= longestTrace ? std::min(1.0F, mostBlocksOfTrace / blocks) : 1;
            shared.all += weight * blocks;
            for (const Holding& holding : search.holdingsOf(contig, well)) {
                shared.similar[holding.holder.well] += weight * static_cast<float>(holding.similarBlocks);
                shared.identical[holding.holder.well] += weight * static_cast<float>(holding.identicalBlocks);
            }
        }
        progress.advance(1.0 / wells);
    });
    std::vector<boost::dynamic_bitset<>> direct(wells, boost::dynamic_bitset<>(wells));
    for (int first = 0; first < wells; ++first) {
        for (int second = 0; second < wells; ++second) {
            direct[first][second] = share(first, second, &SharedBlocks::similar);
        }
    }
    // Two small parts of one genome may not overlap, but both overlap the fuller cells of their species.
    for (int first = 0; first < wells; ++first) {
        for (int second = 0; second < wells; ++second) {
            const std::size_t common = (direct[first] & direct[second]).count();
            m_related.push_back(direct[first][second] || 2 * common > (direct[first] | direct[second]).count());
        }
    }
}

bool PlateKinship::share(int first, int second, std::vector<float> SharedBlocks::*kind) const {
    const auto holds = [&](int own, int other) {
        return (m_wells[own].*kind)[other] >= std::max(fewestKinBlocks, leastKinShare * m_wells[own].all);
    };
    return holds(first, second) || holds(second, first);
}

bool PlateKinship::areOneStrain(int first, int second) const {
    return share(first, second, &SharedBlocks::identical);
}

bool PlateKinship::areRelated(int first, int second) const {
    return m_related[first * m_wells.size() + second];
}

} // namespace decant::singlecell::wells
