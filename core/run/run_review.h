#pragma once

#include "core/background/filtering/run_tables.h"
#include "core/review/review.h"
#include "core/run/proposals.h"

namespace decant::run {

/// Where a finding stands once a person's decisions are laid over its result.
enum class Standing {
    Open,     ///< Listed, and nobody has decided yet. It is part of the sample's result.
    Reported, ///< A person chose to report it as detected, whatever its result.
    Indeterminate,
    NormalFlora,
    Dismissed,       ///< A person chose not to report it.
    DismissedByRule, ///< A standing dismissal covers it, and nobody has decided otherwise.
    Folded,          ///< Not listed, and nobody has decided otherwise.
    Accepted,        ///< Open, and signed as it was shown. Only ReviewedRun::decisionOn tells it from Open.
};

/// What a sample's result is. An invalid sample is never anything else.
enum class SampleOutcome { Invalid, Findings, RunWideOnly, NoFindings };

/// What a decision on a run is about.
enum class RunTopic { Finding, Covariate, Comment, Mark };

[[nodiscard]] io::Word wordOf(Standing value);
[[nodiscard]] io::Word wordOf(SampleOutcome value);
[[nodiscard]] io::Word wordOf(RunTopic value);

/// Whether it is one that a person gives.
[[nodiscard]] bool isDecided(Standing standing);

/// Whether a decision in force has a kind and a value that this program knows.
[[nodiscard]] bool isRunDecision(const review::Decision& decision);

/// A filtered run with its decisions as they stood at one moment. Copies are cheap, and safe on any thread.
/// A *sample* is a library, as an index into the run's.
class ReviewedRun {
public:
    explicit ReviewedRun(std::shared_ptr<const background::RunResult> result, review::Review review = {},
                         ReviewRules rules = {});

    /// The same run with other decisions.
    [[nodiscard]] ReviewedRun withReview(review::Review review) const;

    [[nodiscard]] const background::RunResult& result() const { return *m_result; }
    [[nodiscard]] const std::shared_ptr<const background::RunResult>& sharedResult() const { return m_result; }
    [[nodiscard]] const review::Review& review() const { return *m_review; }
    [[nodiscard]] const ReviewRules& rules() const { return *m_rules; }

    [[nodiscard]] const std::vector<specimen::Specimen>& specimens() const { return m_proposals->specimens; }
    [[nodiscard]] int specimenIndexOf(int sample) const { return m_proposals->specimenOf[sample]; }
    [[nodiscard]] const specimen::Specimen& specimenOf(int sample) const {
        return specimens()[specimenIndexOf(sample)];
    }

    /// Whether the run did, so that a green tick may stand beside a negative.
    [[nodiscard]] bool passedEveryCheck() const { return m_proposals->passedEveryCheck; }

    /// Those of the sample's specimen.
    [[nodiscard]] QString commentOf(int sample) const;
    [[nodiscard]] specimen::Mark markOf(int sample) const;

    [[nodiscard]] const QString& nameOf(int sample) const { return m_result->run.libraries[sample].name; }
    [[nodiscard]] QStringList names() const;
    [[nodiscard]] const background::Finding& finding(background::FindingIndex index) const;
    [[nodiscard]] const io::Taxon& taxonOf(background::FindingIndex index) const;

    /// A sample's finding of the taxon with this key, if it has one.
    [[nodiscard]] std::optional<background::FindingIndex> findingOf(int sample, const QString& item) const;

    /// Null where the filter folds the finding.
    [[nodiscard]] const Proposal* proposalFor(background::FindingIndex index) const;

    [[nodiscard]] Standing standingOf(background::FindingIndex index) const;

    /// The standing as a record gives it, in which a signature has accepted the findings that were open.
    [[nodiscard]] Standing decisionOn(background::FindingIndex index) const;

    /// What a report would say of the finding now.
    [[nodiscard]] specimen::Answer answerOn(background::FindingIndex index) const;

    /// The decision where there is one, and else the answer. Tables, trail and PDFs all use these words.
    [[nodiscard]] io::Term stateOf(background::FindingIndex index) const;

    /// The reason that a person gave for the standing; empty where there is none.
    [[nodiscard]] QString decisionReason(background::FindingIndex index) const;

    /// The findings that the filter lists or a person has decided, in reading order. No decision moves the former.
    [[nodiscard]] std::vector<background::FindingIndex> shownIn(int sample) const;

    /// Those of them that the sample's result consists of: the open and the reported. None where it is marked invalid.
    [[nodiscard]] std::vector<background::FindingIndex> listedIn(int sample) const;

    /// Those that wait for a person, which normal flora does not.
    [[nodiscard]] std::vector<background::FindingIndex> undecidedIn(int sample) const;

    /// The finding that these samples go by: of those with the gravest answer, the first that a person reported, else
    /// the first. Normal flora never is.
    [[nodiscard]] std::optional<background::FindingIndex> leadOf(const std::vector<int>& samples) const;

    [[nodiscard]] SampleOutcome outcomeOf(int sample) const;

    /// Gives a finding a standing that isDecided. Any other withdraws the decision.
    [[nodiscard]] review::Decision decision(background::FindingIndex index, Standing standing) const;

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
    [[nodiscard]] QString itemOf(background::FindingIndex index) const { return taxonOf(index).key(); }

private:
    [[nodiscard]] QString noteOf(int sample, RunTopic topic) const;
    [[nodiscard]] std::optional<double> io::Library::*covariateField() const;

    std::shared_ptr<const background::RunResult> m_result;
    std::shared_ptr<const review::Review> m_review;
    std::shared_ptr<const ReviewRules> m_rules;
    std::shared_ptr<const Proposals> m_proposals;
};

/// The Wording of a run's audit trail.
[[nodiscard]] QString runWording(const QString& kind, const QString& value);

/// The review as an auditor reads it: its trail begins with what each standing dismissal covered.
[[nodiscard]] review::Review auditOf(const ReviewedRun& run);

} // namespace decant::run
