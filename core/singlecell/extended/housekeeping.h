#pragma once

#include "core/singlecell/extended/genes.h"

#include <QByteArray>

namespace decant::singlecell::extended {

/// Peptides that many unrelated genomes hold once each. They mark the genes that every chromosome needs, which
/// plasmids, phages and islands lack. A marker that an assembly holds twice points to two organisms.
class HousekeepingPeptides {
public:
    HousekeepingPeptides() = default;

    /// `text` has the peptides between white space.
    explicit HousekeepingPeptides(QByteArray text);

    [[nodiscard]] const QByteArray& text() const { return m_text; }

    /// Sets `isMarker` on those of a gene's peptides that are among these, and returns how many are.
    int mark(std::span<Peptide> gene) const;

private:
    static constexpr int sieveBits = 21;

    QByteArray m_text;
    std::vector<std::uint32_t> m_hashes; ///< Sorted.
    std::vector<bool> m_sieve = std::vector<bool>(1 << sieveBits);
};

} // namespace decant::singlecell::extended
