#pragma once

#include "core/io/counts/count_file.h"

namespace decant::io {

/// Decides which finding each count belongs to, and drops those that belong to none: strains go to their species,
/// reads that stop at a genus or complex are findings of their own, and those that stop higher are not.
/// A file of one rank, or none, is taken as it is. Throws InputError if a lineage is past the limit.
void rollUp(CountFile& file, const QString& path);

} // namespace decant::io
