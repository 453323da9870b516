#include "core/singlecell/rrna/seeds.h"

#include "core/singlecell/bases.h"

#include <algorithm>
#include <tuple>

namespace decant::singlecell::rrna {
namespace {

constexpr int seedLength = 12;
constexpr std::uint32_t seedMask = (1U << 2 * seedLength) - 1;
constexpr int leastSeedScore = 24 * scorePerBit; ///< A seed alone scores about 15 bits.
constexpr int extensionDrop = 8 * scorePerBit;
constexpr int nearbyDiagonals = 300;  ///< Variable regions differ in length by less than this.
constexpr int widestCandidate = 1000; ///< Under a gene's length, so that genes in tandem stay apart.

struct Seed {
    int profile = 0;
    bool reverse = false;
    int diagonal = 0;
    int score = 0;

    [[nodiscard]] auto place() const { return std::tuple(profile, reverse, diagonal); }
};

/// The best score of an ungapped alignment that starts at `column` and goes in `direction`.
int extension(const Profile& profile, std::string_view sequence, const Seed& seed, int column, int direction) {
    const int first = std::max(0, -seed.diagonal);
    const int end = std::min(static_cast<int>(profile.size()), static_cast<int>(sequence.size()) - seed.diagonal);
    int best = 0;
    for (int score = 0; column >= first && column < end && score > best - extensionDrop; column += direction) {
        score += profile[column].match[strandBase(sequence, seed.reverse, column + seed.diagonal)];
        best = std::max(best, score);
    }
    return best;
}

std::vector<Candidate> joinSeeds(std::vector<Seed> seeds) {
    std::sort(seeds.begin(), seeds.end(), [](const Seed& a, const Seed& b) {
        return std::pair(a.place(), b.score) < std::pair(b.place(), a.score);
    });
    seeds.erase(
        std::unique(seeds.begin(), seeds.end(), [](const Seed& a, const Seed& b) { return a.place() == b.place(); }),
        seeds.end());
    std::vector<Candidate> joined;
    for (const Seed& seed : seeds) {
        if (joined.empty() || joined.back().profile != seed.profile || joined.back().reverse != seed.reverse ||
            seed.diagonal > joined.back().band.highest + nearbyDiagonals ||
            seed.diagonal > joined.back().band.lowest + widestCandidate) {
            joined.push_back({seed.profile, seed.reverse, {seed.diagonal, seed.diagonal}});
        }
        joined.back().band.highest = seed.diagonal;
        joined.back().score += seed.score;
    }
    return joined;
}

/// Each gene has seeds of both profiles. Where one profile's are far stronger, the other is not worth aligning.
std::vector<Candidate> withoutOutclassed(const std::vector<Candidate>& candidates) {
    std::vector<Candidate> kept;
    for (const Candidate& own : candidates) {
        const auto outclasses = [&](const Candidate& other) {
            return other.profile != own.profile && other.reverse == own.reverse && other.score > 2 * own.score &&
                   other.band.lowest < own.band.highest + nearbyDiagonals &&
                   own.band.lowest < other.band.highest + nearbyDiagonals;
        };
        if (std::none_of(candidates.begin(), candidates.end(), outclasses)) {
            kept.push_back(own);
        }
    }
    return kept;
}

} // namespace

std::uint8_t strandBase(std::string_view sequence, bool reverse, int position) {
    const std::uint8_t code = baseCode(sequence[reverse ? sequence.size() - 1 - position : position]);
    return reverse && code != unknownBase ? 3 - code : code;
}

SeedIndex::SeedIndex(std::vector<Profile> profiles) : m_profiles(std::move(profiles)) {
    for (int index = 0; index < static_cast<int>(m_profiles.size()); ++index) {
        const Profile& columns = m_profiles[index];
        for (int column = 0; column + seedLength <= static_cast<int>(columns.size()); ++column) {
            std::uint32_t forward = 0;
            std::uint32_t backward = 0;
            for (int i = 0; i < seedLength; ++i) {
                forward = forward << 2 | columns[column + i].consensus();
                backward = backward << 2 | (3U - columns[column + seedLength - 1 - i].consensus());
            }
            m_words.emplace(forward, ConsensusWord{index, false, column});
            m_words.emplace(backward, ConsensusWord{index, true, column});
            m_sieve.set(forward % sieveSize).set(backward % sieveSize);
        }
    }
}

std::vector<Candidate> SeedIndex::candidates(std::string_view sequence) const {
    const int length = static_cast<int>(sequence.size());
    std::vector<Seed> seeds;
    std::uint32_t code = 0;
    for (int end = 1; end <= length; ++end) {
        // An unknown base passes for A here, and scores nothing in the extension.
        code = (code << 2 | (baseCode(sequence[end - 1]) & 3U)) & seedMask;
        if (!m_sieve[code % sieveSize] || end < seedLength) {
            continue;
        }
        for (auto [entry, last] = m_words.equal_range(code); entry != last; ++entry) {
            const ConsensusWord& word = entry->second;
            Seed seed{word.profile, word.reverse, (word.reverse ? length - end : end - seedLength) - word.column};
            seed.score = extension(m_profiles[word.profile], sequence, seed, word.column, 1) +
                         extension(m_profiles[word.profile], sequence, seed, word.column - 1, -1);
            if (seed.score >= leastSeedScore) {
                seeds.push_back(seed);
            }
        }
    }
    return withoutOutclassed(joinSeeds(std::move(seeds)));
}

} // namespace decant::singlecell::rrna
