#pragma once

#include "core/plate/plate_curation.h"
#include "core/review/document.h"

/// What a signature on a plate's samples covers.
namespace decant::plate {

/// A row for each of these samples.
[[nodiscard]] review::SigningSummary signingSummary(const CuratedPlate& plate, const QStringList& samples);

/// What a signature stores, as docs/file-formats.md describes it.
[[nodiscard]] review::Review::ContentOf signedContentOf(const Plate& plate);

} // namespace decant::plate
