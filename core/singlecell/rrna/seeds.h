#pragma once

#include "core/singlecell/rrna/profile.h"

#include <bitset>
#include <string_view>
#include <unordered_map>

namespace decant::singlecell::rrna {

/// A stretch of one strand that may hold a gene of one profile. Positions count along that strand.
struct Candidate {
    int profile = 0;
    bool reverse = false;
    DiagonalBand band;
    std::int64_t score = 0; ///< The sum over its seeds of their best ungapped alignments.
};

/// Finds where a sequence shares 12-mers with the profiles' consensus sequences, on either strand.
class SeedIndex {
public:
    explicit SeedIndex(std::vector<Profile> profiles);

    [[nodiscard]] const Profile& profile(int index) const { return m_profiles[index]; }

    /// Seeds on nearby diagonals are joined into one candidate. A seed counts only if its flanks fit the profile too.
    [[nodiscard]] std::vector<Candidate> candidates(std::string_view sequence) const;

private:
    struct ConsensusWord {
        int profile = 0;
        bool reverse = false;
        int column = 0;
    };

    static constexpr std::size_t sieveSize = std::size_t(1) << 21;

    std::vector<Profile> m_profiles;
    std::bitset<sieveSize> m_sieve; ///< By a word's last bases. It spares most look-ups.
    std::unordered_multimap<std::uint32_t, ConsensusWord> m_words;
};

/// The code of the base at `position` along one strand of `sequence`.
[[nodiscard]] std::uint8_t strandBase(std::string_view sequence, bool reverse, int position);

} // namespace decant::singlecell::rrna
