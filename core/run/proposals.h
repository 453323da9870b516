#pragma once

#include "core/background/filtering/run_result.h"
#include "core/run/review_rules.h"
#include "core/specimen/conclusion.h"
#include "core/specimen/specimens.h"

#include <QHash>

namespace decant::run {

/// What is put to a reviewer for a finding that the filter lists: its result, under the laboratory's rules.
struct Proposal {
    int finding = 0; ///< Index into its sample's findings.
    specimen::Answer answer = specimen::Answer::Detected;
    bool onFloraList = false;     ///< It may be so and yet have another answer than NormalFlora.
    std::optional<int> dismissal; ///< The standing dismissal that covers it, as an index into the rules'.
};

/// All that a review rests on and no decision changes.
struct Proposals {
    std::vector<specimen::Specimen> specimens;
    std::vector<int> specimenOf;                 ///< For each sample.
    std::vector<std::vector<Proposal>> ofSample; ///< The gravest first, and flora last.
    std::vector<QHash<int, int>> places;         ///< For each sample, where a finding is in ofSample.
    bool passedEveryCheck = false;               ///< Controls, models and drift: none failed, and none went unchecked.
};

/// For putting findings in order: the lower comes first.
[[nodiscard]] int weaknessOf(specimen::Answer answer);

[[nodiscard]] Proposals proposalsFor(const background::RunResult& result, const ReviewRules& rules);

} // namespace decant::run
