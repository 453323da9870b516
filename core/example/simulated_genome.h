#pragma once

#include <QByteArray>

#include <cstdint>
#include <vector>

namespace decant::example {

struct SimulatedOrganism {
    QByteArray role;        ///< Written in its contigs' descriptions.
    std::uint64_t seed = 0; ///< Decides its codon usage.
    double gc = 0.5;        ///< Roughly its share of G and C.
    int bases = 0;
};

/// FASTA of contigs, longest first, made of random genes on either strand in each organism's codon usage.
[[nodiscard]] QByteArray simulatedAssembly(const std::vector<SimulatedOrganism>& organisms);

} // namespace decant::example
