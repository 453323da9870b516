#pragma once

#include "core/run/run_review.h"

/// What one action of a reviewer decides.
namespace decant::run {

/// The same for each of `chosen`, and for its organism wherever another library of its specimen shows it.
[[nodiscard]] std::vector<review::Decision>
decisionsOn(const ReviewedRun& run, const std::vector<background::FindingIndex>& chosen, Standing standing);

/// Whether giving these findings this standing departs from what was proposed, and so needs a reason.
[[nodiscard]] bool needsReason(const ReviewedRun& run, const std::vector<background::FindingIndex>& chosen,
                               Standing standing);

/// The undecided findings of these specimens that may be dismissed together, the detected first. An organism of the
/// first tier that is detected in the specimen is not among them, nor one that a person has reported there.
[[nodiscard]] std::vector<background::FindingIndex> restOf(const ReviewedRun& run, const std::vector<int>& specimens);

/// Whether each of these specimens would be a patient's valid negative once restOf is dismissed, and is unsigned.
[[nodiscard]] bool canBeSignedNegative(const ReviewedRun& run, const std::vector<int>& specimens);

/// The undecided findings of these taxa in all unsigned patients, the detected first. A specimen in which
/// the taxon is detected is spared if that is a watchlist organism, is so in fewer than three libraries, or has over
/// ten times the median RPM of those.
[[nodiscard]] std::vector<background::FindingIndex> commonFindings(const ReviewedRun& run,
                                                                   const std::vector<int>& taxa);

[[nodiscard]] std::vector<review::Decision> commentAndMark(const ReviewedRun& run, int specimen, const QString& comment,
                                                           specimen::Mark mark);

/// One for each organism and specimen type among `chosen`, other than those of the first tier. The usual level is the
/// median among the run's patients that hold the organism.
[[nodiscard]] std::vector<StandingDismissal> standingDismissalsOf(const ReviewedRun& run,
                                                                  const std::vector<background::FindingIndex>& chosen,
                                                                  const QString& reason, const review::Stamp& made);

} // namespace decant::run
