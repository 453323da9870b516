#pragma once

#include "core/run/run_review.h"

#include <map>

/// A run's specimens and findings as a reviewer reads them. A *specimen* is an index into ReviewedRun::specimens.
namespace decant::run {

/// How far a specimen's review has come.
enum class ReviewStage {
    ToReview, ///< It has an undecided finding, is invalid and unmarked, or is amended.
    ReadyToSign,
    AwaitsSecondSignature,
    Signed,
    Control,
};

[[nodiscard]] io::Word wordOf(ReviewStage value);

[[nodiscard]] ReviewStage stageOf(const ReviewedRun& run, int specimen);

/// The result of some libraries as one, in the word of their report. It is Good only where every check passed.
[[nodiscard]] io::Term resultOf(const ReviewedRun& run, const std::vector<int>& samples);

/// The same, but with the report's name for the lead finding where there is one.
[[nodiscard]] io::Term headingOf(const ReviewedRun& run, const std::vector<int>& samples);

/// In the order in which to look at them.
[[nodiscard]] std::vector<int> specimensByUrgency(const ReviewedRun& run);

/// Row i is specimen i. Columns: sample patient_id patient_name specimen_type libraries status outcome undecided
/// sign_off comment.
[[nodiscard]] io::Table specimensTable(const ReviewedRun& run);

struct ShownFinding {
    background::FindingIndex index;
    bool followsRelative = false; ///< It stands below a graver finding of a close relative.
};

/// What the specimen's libraries show, the gravest first, each followed by its close relatives.
[[nodiscard]] std::vector<ShownFinding> shownInSpecimen(const ReviewedRun& run, int specimen);

/// A sample's findings that are folded and undecided, by section.
[[nodiscard]] std::map<background::Section, std::vector<background::FindingIndex>> foldedIn(const ReviewedRun& run,
                                                                                            int sample);

/// The name in the run's files, followed by the one that a report uses where that differs.
[[nodiscard]] QString fullNameOf(const ReviewedRun& run, background::FindingIndex index);
[[nodiscard]] QString fullNameOf(const ReviewedRun& run, int taxon);

/// What the finding was compared with, and what the laboratory's rules make of it.
[[nodiscard]] QString explanationOf(const ReviewedRun& run, background::FindingIndex index);

struct RunAnswer {
    QString label; ///< Such as "3 of 28 specimens to review".
    io::Tone tone = io::Tone::Plain;
    int toReview = 0;
    int toSign = 0; ///< For the first time or the second.
};

[[nodiscard]] RunAnswer answerOf(const ReviewedRun& run);

} // namespace decant::run
