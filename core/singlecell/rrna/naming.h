#pragma once

#include <QString>

#include <string_view>

namespace decant::singlecell::rrna {

/// The built-in 16S sequence that is nearest to a gene.
struct NearestSequence {
    QString lineage;     ///< Domain, phylum, lower ranks and species, joined by ";". Empty if none shares a word.
    double identity = 0; ///< From 0 to 1, over the length that the two share, with gaps as differences.

    /// Below about the spread of a family, the nearest name says little. The references are mostly cultured strains.
    [[nodiscard]] bool isNear() const { return identity >= 0.87; }
    [[nodiscard]] QString species() const { return lineage.section(';', -1); }
    [[nodiscard]] QString phylum() const { return lineage.section(';', 1, 1); }

    bool operator==(const NearestSequence&) const = default;
};

/// `gene` is in its own direction.
[[nodiscard]] NearestSequence nearestSequence(std::string_view gene);

/// The phylum of the built-in sequences that a name, or else its genus, stands for. Empty unless there is just one.
[[nodiscard]] QString phylumOfTaxon(const QString& taxon);

} // namespace decant::singlecell::rrna
