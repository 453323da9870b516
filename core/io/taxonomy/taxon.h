#pragma once

#include "core/io/vocabulary.h"

#include <QString>

#include <string_view>
#include <vector>

namespace decant::io {

/// A taxon by taxid, name or both.
struct TaxonName {
    QString taxid;
    QString name;

    /// What identifies the taxon within one cohort: its taxid where it has one, else its name in any letter case.
    [[nodiscard]] QString key() const { return taxid.isEmpty() ? name.simplified().toCaseFolded() : taxid; }

    /// Its name, or "taxid 562" where it has none.
    [[nodiscard]] QString label() const;

    bool operator==(const TaxonName&) const = default;
};

enum class TaxonRank {
    Unknown,  ///< Nothing says.
    Unranked, ///< The taxonomy gives it none, so its place in the tree decides.
    AboveGenus,
    Genus,
    Complex, ///< Between genus and species.
    Species,
    Strain, ///< Anything below species.
};

enum class OrganismClass { Unknown, Bacterium, Virus, Fungus, Parasite, Other };

struct Taxon : TaxonName {
    std::vector<TaxonName> ancestors; ///< From the root down, as far as the files and the taxonomy tell.
    bool unresolved = false;          ///< Reads that stop above species.
    bool host = false;                ///< Counts in the total, and is no finding.
    TaxonRank rank = TaxonRank::Unknown;
    OrganismClass organismClass = OrganismClass::Unknown;
    QString genus; ///< The name of the genus that it is or lies in; empty where none is known.

    bool operator==(const Taxon&) const = default;
};

/// From NCBI's word, such as "species group", or Kraken's code, such as "G1".
[[nodiscard]] TaxonRank parseRank(std::string_view text);

/// Whether the rank is known to be that of a genus, a complex or anything higher.
[[nodiscard]] bool isAboveSpecies(TaxonRank rank);
[[nodiscard]] bool isWithinSpecies(TaxonRank rank);

[[nodiscard]] Word wordOf(TaxonRank value);
[[nodiscard]] Word wordOf(OrganismClass value);

} // namespace decant::io
