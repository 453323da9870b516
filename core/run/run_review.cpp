#include "core/run/run_review.h"

#include "core/background/model/model_wording.h"
#include "core/background/vocabulary.h"
#include "core/io/tr.h"

#include <algorithm>
#include <utility>

namespace decant::run {

using background::Finding;
using background::FindingIndex;
using specimen::Answer;

namespace {

/// Format 1 folded an outbreak as run-wide too, so a sample with such a taxon is not negative until a person dismisses
/// it.
bool hasOpenRunWide(const ReviewedRun& run, int sample) {
    const std::vector<Finding>& findings = run.result().samples[sample].findings;
    for (int index = 0; index < std::ssize(findings) && findings[index].explanation.cause == background::Cause::Format1;
         ++index) {
        if (findings[index].section == background::Section::RunWide &&
            !findings[index].has(background::Flag::LowReads) && run.standingOf({sample, index}) == Standing::Folded) {
            return true;
        }
    }
    return false;
}

} // namespace

io::Word wordOf(Standing value) {
    switch (value) {
    case Standing::Open:
        return {"open", QT_TRANSLATE_NOOP("Tr", "Not decided")};
    case Standing::Reported:
        return {"reported", QT_TRANSLATE_NOOP("Tr", "Reported as detected"), io::Tone::Alert};
    case Standing::Indeterminate:
        return {"reported_indeterminate", QT_TRANSLATE_NOOP("Tr", "Reported as indeterminate"), io::Tone::Caution};
    case Standing::NormalFlora:
        return {"reported_flora", QT_TRANSLATE_NOOP("Tr", "Reported as normal flora")};
    case Standing::Dismissed:
        return {"dismissed", QT_TRANSLATE_NOOP("Tr", "Dismissed"), io::Tone::Muted};
    case Standing::DismissedByRule:
        return {"standing_dismissal", QT_TRANSLATE_NOOP("Tr", "Standing dismissal"), io::Tone::Muted};
    case Standing::Folded:
        return {"folded", QT_TRANSLATE_NOOP("Tr", "Not listed")};
    case Standing::Accepted:
        return {"accepted", QT_TRANSLATE_NOOP("Tr", "Signed as shown")};
    }
    return {};
}

io::Word wordOf(SampleOutcome value) {
    switch (value) {
    case SampleOutcome::Invalid:
        return {"invalid", QT_TRANSLATE_NOOP("Tr", "Invalid"), io::Tone::Alert};
    case SampleOutcome::Findings:
        return {"findings", QT_TRANSLATE_NOOP("Tr", "Findings"), io::Tone::Caution};
    case SampleOutcome::RunWideOnly:
        return {"run_wide_only", QT_TRANSLATE_NOOP("Tr", "Only run-wide taxa"), io::Tone::Caution};
    case SampleOutcome::NoFindings:
        return {"no_findings", QT_TRANSLATE_NOOP("Tr", "Not detected")};
    }
    return {};
}

io::Word wordOf(RunTopic value) {
    switch (value) {
    case RunTopic::Finding:
        return {"finding"};
    case RunTopic::Covariate:
        return {"covariate"};
    case RunTopic::Comment:
        return {"comment", QT_TRANSLATE_NOOP("Tr", "Comment")};
    case RunTopic::Mark:
        return {"mark", QT_TRANSLATE_NOOP("Tr", "Specimen")};
    }
    return {};
}

bool isDecided(Standing standing) {
    return standing == Standing::Reported || standing == Standing::Indeterminate || standing == Standing::NormalFlora ||
           standing == Standing::Dismissed;
}

bool isRunDecision(const review::Decision& decision) {
    const std::optional<RunTopic> topic = io::fromKey<RunTopic>(decision.kind);
    return (topic == RunTopic::Covariate && decision.value.toDouble() > 0) || topic == RunTopic::Comment ||
           (topic == RunTopic::Mark && io::fromKey<specimen::Mark>(decision.value)) ||
           (topic == RunTopic::Finding && isDecided(io::fromKey<Standing>(decision.value).value_or(Standing::Open)));
}

ReviewedRun::ReviewedRun(std::shared_ptr<const background::RunResult> result, review::Review review, ReviewRules rules)
    : m_result(std::move(result)), m_review(std::make_shared<const review::Review>(std::move(review))),
      m_rules(std::make_shared<const ReviewRules>(std::move(rules))),
      m_proposals(std::make_shared<const Proposals>(proposalsFor(*m_result, *m_rules))) {}

ReviewedRun ReviewedRun::withReview(review::Review review) const {
    ReviewedRun other = *this;
    other.m_review = std::make_shared<const review::Review>(std::move(review));
    return other;
}

QString ReviewedRun::noteOf(int sample, RunTopic topic) const {
    for (const int library : specimenOf(sample).libraries) {
        if (QString note = m_review->value(nameOf(library), io::keyOf(topic)); !note.isEmpty()) {
            return note;
        }
    }
    return {};
}

QString ReviewedRun::commentOf(int sample) const {
    return noteOf(sample, RunTopic::Comment);
}

specimen::Mark ReviewedRun::markOf(int sample) const {
    return io::fromKey<specimen::Mark>(noteOf(sample, RunTopic::Mark)).value_or(specimen::Mark::None);
}

QStringList ReviewedRun::names() const {
    QStringList all;
    for (const io::Library& library : m_result->run.libraries) {
        all << library.name;
    }
    return all;
}

const Finding& ReviewedRun::finding(FindingIndex index) const {
    return m_result->samples[index.sample].findings[index.finding];
}

const io::Taxon& ReviewedRun::taxonOf(FindingIndex index) const {
    return m_result->run.taxa[finding(index).taxon];
}

std::optional<FindingIndex> ReviewedRun::findingOf(int sample, const QString& item) const {
    for (const FindingIndex index : background::findingsOf(*m_result, sample)) {
        if (itemOf(index) == item) {
            return index;
        }
    }
    return std::nullopt;
}

const Proposal* ReviewedRun::proposalFor(FindingIndex index) const {
    const int place = m_proposals->places[index.sample].value(index.finding, -1);
    return place < 0 ? nullptr : &m_proposals->ofSample[index.sample][place];
}

Standing ReviewedRun::standingOf(FindingIndex index) const {
    const Proposal* proposal = proposalFor(index);
    const Standing automatic = proposal == nullptr   ? Standing::Folded
                               : proposal->dismissal ? Standing::DismissedByRule
                                                     : Standing::Open;
    const QString decided = m_review->value(nameOf(index.sample), io::keyOf(RunTopic::Finding), itemOf(index));
    return decided.isEmpty() ? automatic : io::fromKey<Standing>(decided).value_or(automatic);
}

Standing ReviewedRun::decisionOn(FindingIndex index) const {
    const Standing standing = standingOf(index);
    const bool accepted = standing == Standing::Open && m_review->signatures(nameOf(index.sample)).locked() &&
                          answerOn(index) != Answer::Invalid;
    return accepted ? Standing::Accepted : standing;
}

Answer ReviewedRun::answerOn(FindingIndex index) const {
    if (markOf(index.sample) == specimen::Mark::Invalid) {
        return Answer::Invalid;
    }
    switch (standingOf(index)) {
    case Standing::Open:
    case Standing::Accepted:
        return proposalFor(index)->answer;
    case Standing::Reported:
        return Answer::Detected;
    case Standing::Indeterminate:
        return Answer::Indeterminate;
    case Standing::NormalFlora:
        return Answer::NormalFlora;
    case Standing::Dismissed:
    case Standing::DismissedByRule:
    case Standing::Folded:
        break;
    }
    return finding(index).result == background::TestResult::Invalid ? Answer::Invalid : Answer::NotDetected;
}

io::Term ReviewedRun::stateOf(FindingIndex index) const {
    const Standing standing = standingOf(index);
    const bool automatic =
        standing == Standing::Open || standing == Standing::Folded || markOf(index.sample) == specimen::Mark::Invalid;
    io::Term state = automatic ? io::termOf(answerOn(index)) : io::termOf(standing);
    if (automatic && (standing == Standing::Folded || answerOn(index) == Answer::Invalid)) {
        state.tone = io::Tone::Muted;
    }
    return state;
}

QString ReviewedRun::decisionReason(FindingIndex index) const {
    return standingOf(index) == Standing::DismissedByRule
               ? m_rules->dismissals[proposalFor(index)->dismissal.value_or(0)].reason
               : m_review->reason(nameOf(index.sample), io::keyOf(RunTopic::Finding), itemOf(index));
}

std::vector<FindingIndex> ReviewedRun::shownIn(int sample) const {
    QMap<QString, review::Decision> unplaced = m_review->decisions(nameOf(sample), io::keyOf(RunTopic::Finding));
    std::vector<FindingIndex> shown;
    for (const Proposal& proposal : m_proposals->ofSample[sample]) {
        unplaced.remove(itemOf(shown.emplace_back(FindingIndex{sample, proposal.finding})));
    }
    for (int index = 0; !unplaced.isEmpty() && index < std::ssize(m_result->samples[sample].findings); ++index) {
        if (unplaced.remove(itemOf({sample, index})) > 0) {
            shown.push_back({sample, index});
        }
    }
    return shown;
}

std::vector<FindingIndex> ReviewedRun::listedIn(int sample) const {
    std::vector<FindingIndex> listed =
        markOf(sample) == specimen::Mark::Invalid ? std::vector<FindingIndex>() : shownIn(sample);
    std::erase_if(listed, [this](FindingIndex index) {
        const Standing standing = standingOf(index);
        return standing == Standing::Dismissed || standing == Standing::DismissedByRule;
    });
    return listed;
}

std::vector<FindingIndex> ReviewedRun::undecidedIn(int sample) const {
    std::vector<FindingIndex> undecided = listedIn(sample);
    std::erase_if(undecided, [this](FindingIndex index) {
        return decisionOn(index) != Standing::Open ||
               (answerOn(index) != Answer::Detected && answerOn(index) != Answer::Indeterminate);
    });
    return undecided;
}

std::optional<FindingIndex> ReviewedRun::leadOf(const std::vector<int>& samples) const {
    std::optional<FindingIndex> lead;
    std::pair least(weaknessOf(Answer::Invalid), false);
    for (const int sample : samples) {
        for (const FindingIndex index : listedIn(sample)) {
            if (const std::pair weakness(weaknessOf(answerOn(index)), standingOf(index) == Standing::Open);
                weakness < least) {
                least = weakness;
                lead = index;
            }
        }
    }
    return lead;
}

SampleOutcome ReviewedRun::outcomeOf(int sample) const {
    const background::SampleResult& judged = m_result->samples[sample];
    if (judged.status != background::SampleStatus::Invalid && leadOf({sample})) {
        return SampleOutcome::Findings;
    }
    if (!judged.canBeNegative() || markOf(sample) != specimen::Mark::None) {
        return SampleOutcome::Invalid;
    }
    return hasOpenRunWide(*this, sample) ? SampleOutcome::RunWideOnly : SampleOutcome::NoFindings;
}

review::Decision ReviewedRun::decision(FindingIndex index, Standing standing) const {
    const Proposal* proposal = proposalFor(index);
    return {nameOf(index.sample),
            io::keyOf(RunTopic::Finding),
            itemOf(index),
            isDecided(standing) ? io::keyOf(standing) : QString(),
            background::displayName(taxonOf(index)),
            proposal == nullptr   ? io::keyOf(finding(index).result)
            : proposal->dismissal ? io::keyOf(Standing::DismissedByRule)
                                  : io::keyOf(proposal->answer)};
}

std::vector<review::Decision> ReviewedRun::typedCovariate(int sample, double value) const {
    std::vector<review::Decision> decisions{{nameOf(sample),
                                             io::keyOf(RunTopic::Covariate),
                                             {},
                                             io::exactText(value),
                                             background::covariateTitle(*m_result->modelOf(sample))}};
    for (const FindingIndex index : background::findingsOf(*m_result, sample)) {
        if (standingOf(index) == Standing::Dismissed) {
            decisions.push_back(decision(index, Standing::Open));
        }
    }
    return decisions;
}

bool ReviewedRun::takesTypedCovariate(int sample) const {
    const io::Library& library = m_result->run.libraries[sample];
    const background::Covariate covariate = m_result->covariateOf(sample);
    const bool typable =
        covariate == background::Covariate::Concentration || covariate == background::Covariate::InputMass;
    return typable && background::hasProfile(library) &&
           (!covariateOf(sample) || !m_review->value(library.name, io::keyOf(RunTopic::Covariate)).isEmpty());
}

std::optional<double> io::Library::*ReviewedRun::covariateField() const {
    const bool byMass = !m_result->models.empty() && !m_result->models.front().ownBlanks &&
                        m_result->models.front().model->options.covariate == background::Covariate::InputMass;
    return byMass ? &io::Library::inputMass : &io::Library::concentration;
}

std::optional<double> ReviewedRun::covariateOf(int sample) const {
    return m_result->run.libraries[sample].*covariateField();
}

io::Cohort ReviewedRun::withTypedValues(io::Cohort run) const {
    for (io::Library& library : run.libraries) {
        const QString typed = m_review->value(library.name, io::keyOf(RunTopic::Covariate));
        if (!typed.isEmpty() && !(library.*covariateField())) {
            library.*covariateField() = typed.toDouble();
        }
    }
    return run;
}

std::optional<io::Cohort> ReviewedRun::retypedRun(const io::Cohort& run,
                                                  const std::vector<review::Change>& changes) const {
    std::optional<io::Cohort> retyped;
    for (const review::Change& change : changes) {
        if (io::fromKey<RunTopic>(change.decision.kind) != RunTopic::Covariate) {
            continue;
        }
        for (io::Library& library : (retyped ? *retyped : retyped.emplace(run)).libraries) {
            if (library.name == change.decision.sample) {
                (library.*covariateField()).reset();
            }
        }
    }
    return retyped;
}

QString runWording(const QString& kind, const QString& value) {
    const auto labelIn = [&value]<typename Enum>(Enum) {
        const std::optional<Enum> known = io::fromKey<Enum>(value);
        return known ? io::termOf(*known).label : QString();
    };
    const std::optional<RunTopic> topic = io::fromKey<RunTopic>(kind);
    // Format 1 recorded a finding's call where format 2 has its answer.
    const QString label = topic == RunTopic::Finding
                              ? labelIn(Standing()) + labelIn(Answer()) + labelIn(background::Call())
                          : topic == RunTopic::Mark ? labelIn(specimen::Mark())
                                                    : QString();
    return label.isEmpty() ? value : label;
}

review::Review auditOf(const ReviewedRun& run) {
    std::vector<review::TrailEntry> trail;
    for (const StandingDismissal& rule : run.rules().dismissals) {
        trail.push_back({rule.made, review::Action::Decide, rule.reason});
    }
    for (int sample = 0; !trail.empty() && sample < std::ssize(run.result().samples); ++sample) {
        for (const FindingIndex index : run.shownIn(sample)) {
            if (const Proposal* proposal = run.proposalFor(index); proposal != nullptr && proposal->dismissal) {
                review::Decision covered = run.decision(index, Standing::Open);
                covered.value = std::exchange(covered.automatic, io::keyOf(proposal->answer));
                trail[proposal->dismissal.value_or(0)].changes.push_back({covered});
            }
        }
    }
    trail.insert(trail.end(), run.review().trail().begin(), run.review().trail().end());
    return review::Review(trail);
}

} // namespace decant::run
