#pragma once

#include "core/io/vocabulary.h"
#include "core/plate/plate_curation.h"

/// The evidence on a contig, in the user's language and with its numbers.
namespace decant::plate {

/// Why a contig is kept, removed or to be reviewed. Under a person's decision, Decant's own reason follows.
[[nodiscard]] QString contigReason(const CuratedSample& sample, int contig);

/// Where a contig came from, if that has a name: `human`, `phix`, `vector`, `adapter`, `reagent`, or the sample that
/// leaked it. Empty for any other contig. A person's decision does not change it.
[[nodiscard]] io::Term contigSource(const singlecell::Screening& screening, int contig);

/// The sources of a sample's contigs, such as "Leak from B07, Human DNA".
[[nodiscard]] io::Term sourcesOf(const singlecell::Screening& screening);

/// Such as "Escherichia coli, 99.7%", or that nothing is near.
[[nodiscard]] QString nearestText(const singlecell::rrna::Gene& gene);

} // namespace decant::plate
