#pragma once

#include "core/io/counts/count_file.h"
#include "core/io/taxonomy/taxonomy.h"

namespace decant::io {

/// What becomes of a row that only the taxonomy places within a species.
enum class Strains { JoinSpecies, StayApart };

/// Gives ranks to the taxa that have none, and ancestors to those that have no parent. A virus that the taxonomy ranks
/// below a species stays apart from it, and so does whatever the file itself calls a species.
void addLineages(CountFile& file, const Taxonomy& taxonomy, Strains strains);

} // namespace decant::io
