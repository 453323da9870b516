#pragma once

#include "core/io/taxonomy/taxonomy.h"

/// Where a taxon of a file stands in a taxonomy.
namespace decant::io {

/// What a taxon's name says of its taxid.
enum class TaxidCheck {
    Open,         ///< One of the two is missing, or the taxonomy does not know the name.
    Confirmed,    ///< It is a name of that taxid, or of a taxon above or below it.
    Unlisted,     ///< The taxonomy knows the name and not the taxid.
    Contradicted, ///< The name is another organism's.
};

[[nodiscard]] TaxidCheck checkTaxid(const Taxonomy& taxonomy, const TaxonName& taxon);

/// The one node of this name, or -1. GTDB's prefix and suffixes are dropped if that finds one.
[[nodiscard]] int nodeNamed(const Taxonomy& taxonomy, const QString& name);

/// The node of its taxid, unless its name contradicts that; else that of its name; else -1.
[[nodiscard]] int nodeOf(const Taxonomy& taxonomy, const TaxonName& taxon);

/// The node that the first words of a name give, as those of a strain give its species; or -1.
[[nodiscard]] int nodeAbove(const Taxonomy& taxonomy, const QString& name);

/// Whether the name says that it is a virus's, which may begin with that of its host, as in "Listeria phage A118".
[[nodiscard]] bool namesVirus(const QString& name);

[[nodiscard]] bool isVirus(const Taxonomy& taxonomy, int node);

} // namespace decant::io
