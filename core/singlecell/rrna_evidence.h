#pragma once

#include "core/singlecell/cleansing.h"

/// What an assembly's 16S genes say about its contigs. `target` is the taxon that the cell should be, or empty.
namespace decant::singlecell {

/// The largest cluster with a gene whose nearest name matches the target, or else its genus; or Clusters::none.
[[nodiscard]] int clusterNamedByRrna(const Screening& screening, const Clusters& clusters, const QString& target);

/// Removes a contig whose gene is another organism's and whose signature is foreign too, and with it the clear members
/// of its cluster. Needs the extended method.
void removeForeignRrna(const Screening& screening, const QString& target, Cleansing& result);

/// Turns to `review` each removal of a contig with a 16S gene that rests on composition alone. rRNA genes have a
/// signature of their own, so they often stand apart from the genome that they belong to.
void spareRrnaContigs(const Screening& screening, std::vector<ContigCall>& calls);

/// Two unlike genes in what is kept mean a second organism, but do not say which gene is the cell's. A gene of another
/// phylum than the target's casts doubt as well.
void doubtUnlikeRrna(const Screening& screening, const QString& target, Cleansing& result);

} // namespace decant::singlecell
