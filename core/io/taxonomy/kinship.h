#pragma once

#include "core/io/taxonomy/taxon.h"

#include <QHash>
#include <QStringList>

#include <optional>
#include <vector>

/// How the taxa of different files, lists and years are related, by ncbiTaxonomy().
namespace decant::io {

/// The one answer to "is this the same taxon?". Two taxa are the same if they have one taxid, or if NCBI has merged or
/// renamed one into the other. A virus is the same as a species that holds nothing else. A name decides where there is
/// no taxid, or one that NCBI lacks or gives to another organism. GTDB's "s__" and "_A" are understood.
class TaxonIndex {
public:
    void add(const TaxonName& taxon, int value);

    /// The values of the taxa that are most exactly `taxon`, in the order in which they were added.
    [[nodiscard]] std::vector<int> findAll(const TaxonName& taxon) const;

    /// The same where there is just one.
    [[nodiscard]] std::optional<int> find(const TaxonName& taxon) const;

private:
    QHash<QString, std::vector<int>> m_values;
};

[[nodiscard]] bool isSameTaxon(const TaxonName& a, const TaxonName& b);

/// The taxon with what it lacks of name, rank, lineage, genus and class. It keeps its taxid.
[[nodiscard]] Taxon described(Taxon taxon);

/// Whether `taxon` is `clade` or descends from it, by its own lineage or by NCBI's.
[[nodiscard]] bool isWithin(const Taxon& taxon, const TaxonName& clade);

/// Every name that it goes or went by: its own, then NCBI's present and former ones.
[[nodiscard]] QStringList allNamesOf(const TaxonName& taxon);

/// What close relatives have in common, between which a classifier misplaces reads: mostly the name of their genus.
/// Empty where it is not known.
[[nodiscard]] QString kinOf(const Taxon& taxon);

/// Whether the two are of one kin, or one lies within the other.
[[nodiscard]] bool areCloseRelatives(const Taxon& a, const Taxon& b);

} // namespace decant::io
