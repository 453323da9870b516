#pragma once

#include "core/singlecell/extended/genes.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace decant::singlecell::extended {

/// A stretch in which two contigs code for similar proteins in the same order. One genome has most genes once, so a
/// stretch that is spelt differently and runs as far as the contigs overlap points to two related organisms.
struct Homologues {
    int first = 0;
    int second = 0;
    int bases = 0;         ///< The length of the stretch.
    int overlap = 0;       ///< The length that it would have if it ran on until a contig ends.
    float wordShare = 0;   ///< Roughly the share of its words that match, which tells how similar the proteins are.
    float divergence = 0;  ///< The share of bases that differ within matching words.
    float familyShare = 0; ///< The share of matching words that occur a third time in the assembly.
    int markers = 0;       ///< How many of the matching words are housekeeping peptides.

    /// Copies this close are a genome's own repeats, or the overlap of neighbouring contigs.
    [[nodiscard]] bool identical() const { return divergence < 0.01F; }

    /// The markers, as far as their spelling differs by more than that of a gene which one genome keeps twice.
    [[nodiscard]] float doubledMarkers() const {
        return static_cast<float>(markers) * std::clamp((divergence - 0.01F) / 0.04F, 0.0F, 1.0F);
    }
};

/// Finds homologous contigs from the words of eight amino acids that they share.
class HomologueSearch {
public:
    /// `totalBases` is the size of the assembly. The larger that is, the fewer of its words are sampled.
    /// Markers always are.
    explicit HomologueSearch(std::int64_t totalBases);

    /// Contigs are numbered in the order in which they are started.
    void startContig(int length) { m_lengths.push_back(length); }

    /// A gene of the latest contig.
    void add(std::span<const Peptide> gene);

    [[nodiscard]] std::vector<Homologues> find() const;

private:
    struct PeptideWord {
        std::uint64_t spelling; ///< Six bits a codon.
        std::uint32_t hash;     ///< Of the amino acids.
        int contig;
        int position; ///< Of its middle, negated on the reverse strand.
        bool isMarker;
    };
    struct Match;

    [[nodiscard]] std::vector<Match> matches() const;
    [[nodiscard]] Homologues describe(std::span<const Match> chain) const;

    std::uint32_t m_oneWordIn;
    std::uint32_t m_sampledBelow; ///< A bound on the hash.
    std::vector<int> m_lengths;
    std::vector<PeptideWord> m_words;
};

} // namespace decant::singlecell::extended
