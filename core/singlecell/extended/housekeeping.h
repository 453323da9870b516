#pragma once

#include "core/singlecell/extended/genes.h"

#include <QByteArray>

namespace decant::singlecell::extended {

/// Peptides that many unrelated genomes hold once each. They mark the genes that every chromosome needs, which
/// plasmids, phages and islands lack.
class HousekeepingPeptides {
public:
    HousekeepingPeptides() = default;

    /// `text` has the peptides between white space.
    explicit HousekeepingPeptides(QByteArray text);

    [[nodiscard]] const QByteArray& text() const { return m_text; }

    /// From 0 to 1: how surely a gene with these peptides is a housekeeping gene.
    [[nodiscard]] float weigh(std::span<const Peptide> gene) const;

private:
    static constexpr int sieveBits = 21;

    QByteArray m_text;
    std::vector<std::uint32_t> m_hashes; ///< Sorted.
    std::vector<bool> m_sieve = std::vector<bool>(1 << sieveBits);
};

} // namespace decant::singlecell::extended
