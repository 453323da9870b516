#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace decant::singlecell::rrna {

constexpr int scorePerBit = 1000;

/// One column of a profile hidden Markov model, as scores. The transitions lead out of the column.
struct ProfileColumn {
    std::array<int, 5> match{}; ///< Log-odds against equal base frequencies, by baseCode().
    int matchToMatch = 0;
    int matchToInsert = 0;
    int matchToDelete = 0;
    int insertToMatch = 0;
    int insertToInsert = 0;
    int deleteToMatch = 0;
    int deleteToDelete = 0;

    [[nodiscard]] std::uint8_t consensus() const;
};

using Profile = std::vector<ProfileColumn>;

/// Reads one of the built-in profiles, which are in HMMER 3's text format.
[[nodiscard]] Profile readProfile(const QString& resource);

/// The diagonals, each a base's position minus its column's, that an alignment may use.
struct DiagonalBand {
    int lowest = 0;
    int highest = 0;
};

struct Alignment {
    int score = 0;
    int start = 0; ///< In the sequence, from 0.
    int end = 0;   ///< One past the last base.
    int firstColumn = 0;
    int lastColumn = 0;
};

/// The best local alignment (Viterbi) of coded bases to the profile within the band. A score of zero if there is none.
[[nodiscard]] Alignment align(const Profile& profile, std::span<const std::uint8_t> bases, DiagonalBand band);

} // namespace decant::singlecell::rrna
