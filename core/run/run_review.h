#pragma once

#include "core/background/filtering/run_tables.h"
#include "core/review/review.h"

namespace decant::run {

/// Where a finding stands once a person's decisions are laid over its call.
enum class Standing {
    Open,      ///< Listed, and nobody has decided yet. It is part of the sample's result.
    Reported,  ///< A person chose to report it, whatever its call.
    Dismissed, ///< A person chose not to.
    Folded,    ///< Not listed, and nobody has decided otherwise.
};

/// The findings of one section of a sample.
struct FindingGroup {
    background::Section section = background::Section::Other;
    std::vector<int> findings; ///< Indices into the sample's findings.
};

/// A filtered run with its decisions as they stood at one moment. Copies are cheap, and safe on any thread.
class ReviewedRun {
public:
    explicit ReviewedRun(std::shared_ptr<const background::RunResult> result, review::Review review = {});

    [[nodiscard]] const background::RunResult& result() const { return *m_result; }
    [[nodiscard]] const std::shared_ptr<const background::RunResult>& sharedResult() const { return m_result; }
    [[nodiscard]] const review::Review& review() const { return *m_review; }

    [[nodiscard]] const QString& nameOf(int sample) const { return m_result->run.libraries[sample].name; }
    [[nodiscard]] QStringList names() const;
    [[nodiscard]] const background::Finding& finding(background::FindingIndex index) const;
    [[nodiscard]] Standing standingOf(background::FindingIndex index) const;

    /// The reason that a person gave for the standing; empty where nobody decided.
    [[nodiscard]] QString decisionReason(background::FindingIndex index) const;

    /// What a sample's result consists of: its open and reported findings, in reading order.
    [[nodiscard]] std::vector<background::FindingIndex> listedIn(int sample) const;

    /// A sample's sections that are not empty. A reported finding leaves its folded section.
    [[nodiscard]] std::vector<FindingGroup> groupsOf(int sample) const;

    /// The finding that a sample goes by: the first that a person reported, else the first firm one, else the first.
    [[nodiscard]] std::optional<background::FindingIndex> leadOf(int sample) const;

    /// The standing as a record gives it, in which a signature has accepted the findings that were open.
    [[nodiscard]] io::Term decisionOn(background::FindingIndex index) const;

    /// The label of "findings" is the name of the lead finding.
    /// Keys: invalid, findings, run_wide_only, no_findings. An invalid sample is never anything else.
    [[nodiscard]] io::Term outcomeOf(int sample) const;

    /// Whether a patient sample is unsigned, and invalid, with an open finding, or with only run-wide ones.
    [[nodiscard]] bool needsReview(int sample) const;

    /// Gives a finding the standing Reported or Dismissed. Any other withdraws the decision.
    [[nodiscard]] review::Decision decision(background::FindingIndex index, Standing standing) const;

    /// Dismisses a taxon wherever it is run-wide and undecided. It spares samples in which it stands out, and
    /// organisms that are never background.
    [[nodiscard]] std::vector<review::Decision> runWideDismissal(int taxon) const;

    /// Records a concentration or input mass that the sheet lacks, in the model's unit.
    /// The sample's dismissals are withdrawn with it, since they were made on other scores.
    [[nodiscard]] std::vector<review::Decision> typedCovariate(int sample, double value) const;

    /// Whether a sample's concentration or input mass is missing or typed, and so may be typed.
    [[nodiscard]] bool takesTypedCovariate(int sample) const;

    /// The run to filter again, if what has been typed is no longer what was filtered.
    [[nodiscard]] std::optional<io::Cohort> retypedRun() const;

    [[nodiscard]] bool anySigned() const;

private:
    [[nodiscard]] QString itemOf(background::FindingIndex index) const;

    std::shared_ptr<const background::RunResult> m_result;
    std::shared_ptr<const review::Review> m_review;
};

[[nodiscard]] io::Term termOf(Standing standing);

/// The run's answer in a sentence, such as "3 of 28 samples need review".
[[nodiscard]] io::Term answerOf(const ReviewedRun& run);

/// The Wording of a run's audit trail.
[[nodiscard]] QString runWording(const QString& kind, const QString& value);

/// What a reviewer should know before signing these samples. It is empty where nothing is left open.
[[nodiscard]] QString signingRemark(const ReviewedRun& run, const QStringList& samples);

} // namespace decant::run
