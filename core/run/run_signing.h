#pragma once

#include "core/review/document.h"
#include "core/run/run_review.h"

/// What a signature on a run's samples covers.
namespace decant::run {

/// A row for each listed finding of these samples, and one for each sample that has none.
[[nodiscard]] review::SigningSummary signingSummary(const ReviewedRun& run, const QStringList& samples);

/// What a signature stores, as docs/file-formats.md describes it. It is the same in every language.
[[nodiscard]] review::Review::ContentOf signedContentOf(const std::shared_ptr<const background::RunResult>& result);

} // namespace decant::run
