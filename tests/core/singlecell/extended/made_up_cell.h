#pragma once

#include "core/singlecell/screening.h"

#include <string>

namespace decant::tests {

/// Random genes in a codon usage that `seed` decides.
[[nodiscard]] std::string madeUpGenome(std::uint64_t seed, double gc, int bases);

/// Random bases, with no genes.
[[nodiscard]] std::string madeUpBases(std::uint64_t seed, double gc, int bases);

/// An assembly whose contigs are named after their role in a test.
class MadeUpCell {
public:
    /// Cuts `sequence` into contigs of `length` bases, or adds it whole.
    MadeUpCell& add(const QString& role, const std::string& sequence, std::size_t length = std::string::npos);

    [[nodiscard]] const io::Assembly& assembly() const { return m_assembly; }

    /// Screens it as the programs do, but for a smaller plot.
    [[nodiscard]] singlecell::Screening screen() const;

    /// The share of a role's contigs that get `decision`.
    [[nodiscard]] double share(const QString& role, const std::vector<singlecell::ContigCall>& calls,
                               singlecell::ContigDecision decision) const;

private:
    io::Assembly m_assembly;
};

} // namespace decant::tests
