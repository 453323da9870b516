#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace decant::singlecell::rrna {

/// One column of a profile hidden Markov model, in bits. The transitions lead out of the column.
struct Column {
    std::array<float, 5> match{}; ///< Log-odds against equal base frequencies, by baseCode().
    float matchToMatch = 0;
    float matchToInsert = 0;
    float matchToDelete = 0;
    float insertToMatch = 0;
    float insertToInsert = 0;
    float deleteToMatch = 0;
    float deleteToDelete = 0;

    [[nodiscard]] std::uint8_t consensus() const;
};

using Profile = std::vector<Column>;

/// Reads one of the built-in profiles, which are in HMMER 3's text format.
[[nodiscard]] Profile readProfile(const QString& resource);

/// The diagonals, each a base's position minus its column's, that an alignment may use.
struct Band {
    int lowest = 0;
    int highest = 0;
};

struct Alignment {
    float bits = 0;
    int start = 0; ///< In the sequence, from 0.
    int end = 0;   ///< One past the last base.
    int firstColumn = 0;
    int lastColumn = 0;
};

/// The best local alignment (Viterbi) of coded bases to the profile within the band. Zero bits if there is none.
[[nodiscard]] Alignment align(const Profile& profile, std::span<const std::uint8_t> bases, Band band);

} // namespace decant::singlecell::rrna
