#pragma once

#include "core/io/vocabulary.h"

#include <optional>

namespace decant::plate {

/// What other tools have said about the genome of one assembly.
struct GenomeQuality {
    QString sha256;                     ///< Of the assembly.
    std::optional<double> completeness; ///< A share of 1, as is contamination.
    std::optional<double> contamination;
    QString tool;             ///< The one that gave those two.
    qint64 measuredBases = 0; ///< The size of the clean assembly that they hold for.
    QString lineage;          ///< GTDB-Tk's.

    /// The lowest rank that the lineage names.
    [[nodiscard]] QString identity() const;
};

/// The tiers of Bowers et al. 2017 (doi:10.1038/nbt.3893). A high-quality draft also needs the 23S and 5S genes and 18
/// tRNAs, which none of the tables tells, so MediumOrHigh is the most that can be said.
enum class MisagTier { Unknown, Outdated, None, Low, Medium, MediumOrHigh };

[[nodiscard]] io::Word wordOf(MisagTier value);

/// Outdated if the genome, now of `bases`, has changed since it was measured.
[[nodiscard]] MisagTier misagTier(const GenomeQuality& quality, qint64 bases, bool has16s);

} // namespace decant::plate
