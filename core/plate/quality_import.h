#pragma once

#include "core/plate/plate_curation.h"
#include "core/plate/quality_table.h"

namespace decant::plate {

/// Enters a table's rows in `qualities`, and returns what a person should know of those that fit no sample, or were
/// measured before cleaning. A genome is named as its sample or as a file that Decant exported for it.
/// Throws io::InputError, and changes nothing, if no row fits.
std::vector<io::Problem> enterQualities(std::vector<GenomeQuality>& qualities, const QualityTable& table,
                                        const CuratedPlate& plate);

} // namespace decant::plate
