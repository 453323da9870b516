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
    Accepted,  ///< Open, and signed as it was shown. Only ReviewedRun::decisionOn tells it from Open.
};

/// What a sample's result is. An invalid sample is never anything else.
enum class SampleOutcome { Invalid, Findings, RunWideOnly, NoFindings };

/// What a decision on a run is about.
enum class RunTopic { Finding, Covariate };

[[nodiscard]] io::Word wordOf(Standing value);
[[nodiscard]] io::Word wordOf(SampleOutcome value);
[[nodiscard]] io::Word wordOf(RunTopic value);

/// Whether a decision in force has a kind and a value that this program knows.
[[nodiscard]] bool isRunDecision(const review::Decision& decision);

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
    [[nodiscard]] Standing decisionOn(background::FindingIndex index) const;

    [[nodiscard]] SampleOutcome outcomeOf(int sample) const;

    /// The outcome as people read it: that of a sample with findings is the name of the lead finding.
    [[nodiscard]] io::Term outcomeTerm(int sample) const;

    /// Whether a patient sample is unsigned, and amended, invalid, with an open finding, or with only run-wide ones.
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

    /// The concentration or input mass that a sample was scored with.
    [[nodiscard]] std::optional<double> covariateOf(int sample) const;

    /// `run`, with the values that have been typed wherever it has none.
    [[nodiscard]] io::Cohort withTypedValues(io::Cohort run) const;

    /// `run` without the values that `changes` type anew or withdraw. Absent if they are about none.
    [[nodiscard]] std::optional<io::Cohort> retypedRun(const io::Cohort& run,
                                                       const std::vector<review::Change>& changes) const;

    /// What decisions know a finding by, within its sample.
    [[nodiscard]] QString itemOf(background::FindingIndex index) const;

private:
    [[nodiscard]] std::optional<double> io::Library::*covariateField() const;

    std::shared_ptr<const background::RunResult> m_result;
    std::shared_ptr<const review::Review> m_review;
};

struct RunAnswer {
    QString label; ///< Such as "3 of 28 samples to review".
    io::Tone tone = io::Tone::Plain;
    int toReview = 0;
};

[[nodiscard]] RunAnswer answerOf(const ReviewedRun& run);

/// The Wording of a run's audit trail.
[[nodiscard]] QString runWording(const QString& kind, const QString& value);

} // namespace decant::run
