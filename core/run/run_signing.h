#pragma once

#include "core/review/document.h"
#include "core/run/run_review.h"

/// What a signature on a run's samples covers.
namespace decant::run {

/// A row for each finding that these samples report or that a standing dismissal covers, and one for each specimen
/// that reports none.
[[nodiscard]] review::SigningSummary signingSummary(const ReviewedRun& run, const QStringList& samples);

/// What a signature stores, as docs/file-formats.md describes it. It is the same in every language. The decisions of
/// `run` play no part.
[[nodiscard]] review::Review::ContentOf signedContentOf(const ReviewedRun& run);

} // namespace decant::run
