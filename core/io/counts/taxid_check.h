#pragma once

#include "core/io/counts/count_file.h"

namespace decant::io {

/// Holds the file's taxids to NCBI's, and names the taxa that have only a taxid. Where a name belongs to another
/// organism than its taxid, the name decides; where most do, as in GTDB or a table of numbered OTUs, no taxid counts.
void checkTaxids(CountFile& file);

} // namespace decant::io
