#pragma once

#include "core/io/counts/count_file.h"

namespace decant::io {

/// Decides which finding each count belongs to, or which of the sample's totals. Strains go to their species. Reads
/// that stop at a genus, a complex or a family of viruses are findings of their own, and so are those that stop higher
/// and outnumber the reads below. A plain table of one rank, or none, is taken as it is.
/// Throws InputError if a lineage is past the limit.
void rollUp(CountFile& file, const QString& path);

} // namespace decant::io
