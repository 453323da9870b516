#include "core/run/run_review.h"

#include "core/background/model/model_wording.h"
#include "core/background/vocabulary.h"
#include "core/io/tr.h"

#include <algorithm>

namespace decant::run {

using background::Finding;
using background::FindingIndex;
using background::SampleStatus;
using background::Section;

namespace {

Standing automaticStanding(const Finding& finding) {
    return background::isFolded(finding.section) ? Standing::Folded : Standing::Open;
}

bool isListed(Standing standing) {
    return standing == Standing::Open || standing == Standing::Reported;
}

/// Format 1 folded an outbreak as run-wide too, so a sample with such a taxon is not negative until a person dismisses
/// it.
bool hasOpenRunWide(const ReviewedRun& run, int sample) {
    const std::vector<FindingIndex> all = background::findingsOf(run.result(), sample);
    return std::any_of(all.begin(), all.end(), [&](FindingIndex index) {
        const Finding& finding = run.finding(index);
        return finding.explanation.cause == background::Cause::Format1 && finding.section == Section::RunWide &&
               !finding.has(background::Flag::LowReads) && run.standingOf(index) == Standing::Folded;
    });
}

} // namespace

io::Word wordOf(Standing value) {
    switch (value) {
    case Standing::Open:
        return {"open", QT_TRANSLATE_NOOP("Tr", "Not decided")};
    case Standing::Reported:
        return {"reported", QT_TRANSLATE_NOOP("Tr", "Reported"), io::Tone::Alert};
    case Standing::Dismissed:
        return {"dismissed", QT_TRANSLATE_NOOP("Tr", "Dismissed"), io::Tone::Muted};
    case Standing::Folded:
        return {"folded", QT_TRANSLATE_NOOP("Tr", "Not listed")};
    case Standing::Accepted:
        return {"accepted", QT_TRANSLATE_NOOP("Tr", "Reported as called")};
    }
    return {};
}

io::Word wordOf(SampleOutcome value) {
    switch (value) {
    case SampleOutcome::Invalid:
        return {"invalid", QT_TRANSLATE_NOOP("Tr", "Invalid: no result"), io::Tone::Alert};
    case SampleOutcome::Findings:
        return {"findings", QT_TRANSLATE_NOOP("Tr", "Finding"), io::Tone::Caution};
    case SampleOutcome::RunWideOnly:
        return {"run_wide_only", QT_TRANSLATE_NOOP("Tr", "Only run-wide taxa"), io::Tone::Caution};
    case SampleOutcome::NoFindings:
        return {"no_findings", QT_TRANSLATE_NOOP("Tr", "No findings"), io::Tone::Good};
    }
    return {};
}

io::Word wordOf(RunTopic value) {
    switch (value) {
    case RunTopic::Finding:
        return {"finding"};
    case RunTopic::Covariate:
        return {"covariate"};
    }
    return {};
}

bool isRunDecision(const review::Decision& decision) {
    const std::optional<RunTopic> topic = io::fromKey<RunTopic>(decision.kind);
    const std::optional<Standing> standing = io::fromKey<Standing>(decision.value);
    return (topic == RunTopic::Covariate && decision.value.toDouble() > 0) ||
           (topic == RunTopic::Finding && (standing == Standing::Reported || standing == Standing::Dismissed));
}

ReviewedRun::ReviewedRun(std::shared_ptr<const background::RunResult> result, review::Review review)
    : m_result(std::move(result)), m_review(std::make_shared<const review::Review>(std::move(review))) {}

const Finding& ReviewedRun::finding(FindingIndex index) const {
    return m_result->samples[index.sample].findings[index.finding];
}

QString ReviewedRun::itemOf(FindingIndex index) const {
    return m_result->run.taxa[finding(index).taxon].key();
}

Standing ReviewedRun::standingOf(FindingIndex index) const {
    const Standing automatic = automaticStanding(finding(index));
    const QMap<QString, review::Decision> decisions =
        m_review->decisions(nameOf(index.sample), io::keyOf(RunTopic::Finding));
    return decisions.isEmpty() ? automatic
                               : io::fromKey<Standing>(decisions.value(itemOf(index)).value).value_or(automatic);
}

QString ReviewedRun::decisionReason(FindingIndex index) const {
    return standingOf(index) == automaticStanding(finding(index))
               ? QString()
               : m_review->reason(nameOf(index.sample), io::keyOf(RunTopic::Finding), itemOf(index));
}

std::vector<FindingIndex> ReviewedRun::listedIn(int sample) const {
    const bool undecided = m_review->decisions(nameOf(sample), io::keyOf(RunTopic::Finding)).isEmpty();
    std::vector<FindingIndex> listed = background::findingsOf(*m_result, sample);
    std::erase_if(listed, [&](FindingIndex index) {
        return !isListed(undecided ? automaticStanding(finding(index)) : standingOf(index));
    });
    return listed;
}

std::vector<FindingGroup> ReviewedRun::groupsOf(int sample) const {
    std::vector<FindingGroup> groups;
    groups.reserve(background::sectionCount);
    for (int section = 0; section < background::sectionCount; ++section) {
        groups.push_back({static_cast<Section>(section)});
    }
    for (const FindingIndex index : background::findingsOf(*m_result, sample)) {
        Section section = finding(index).section;
        if (standingOf(index) == Standing::Reported) {
            section = finding(index).tier == background::Tier::None ? Section::Other : Section::Watchlist;
        }
        groups[static_cast<int>(section)].findings.push_back(index.finding);
    }
    std::erase_if(groups, [](const FindingGroup& group) { return group.findings.empty(); });
    return groups;
}

SampleOutcome ReviewedRun::outcomeOf(int sample) const {
    return m_result->samples[sample].status == SampleStatus::Invalid ? SampleOutcome::Invalid
           : leadOf(sample)                                          ? SampleOutcome::Findings
           : !m_result->samples[sample].canBeNegative()              ? SampleOutcome::Invalid
           : hasOpenRunWide(*this, sample)                           ? SampleOutcome::RunWideOnly
                                                                     : SampleOutcome::NoFindings;
}

io::Term ReviewedRun::outcomeTerm(int sample) const {
    const SampleOutcome outcome = outcomeOf(sample);
    io::Term term = io::termOf(outcome);
    if (const std::optional<FindingIndex> lead = outcome == SampleOutcome::Findings ? leadOf(sample) : std::nullopt) {
        const bool grave = standingOf(*lead) == Standing::Reported || finding(*lead).isGrave();
        return {term.key, background::displayName(m_result->run.taxa[finding(*lead).taxon]),
                grave ? io::Tone::Alert : term.tone, true};
    }
    if (outcome == SampleOutcome::NoFindings && m_result->samples[sample].status != SampleStatus::Ok) {
        term.tone = io::Tone::Plain;
    }
    return term;
}

std::optional<FindingIndex> ReviewedRun::leadOf(int sample) const {
    const std::vector<FindingIndex> listed = listedIn(sample);
    const auto weakness = [&](FindingIndex index) {
        return standingOf(index) == Standing::Reported ? 0 : finding(index).isFirm() ? 1 : 2;
    };
    const auto lead =
        std::min_element(listed.begin(), listed.end(), [&](auto a, auto b) { return weakness(a) < weakness(b); });
    return lead == listed.end() ? std::nullopt : std::optional(*lead);
}

Standing ReviewedRun::decisionOn(FindingIndex index) const {
    const Standing standing = standingOf(index);
    return standing == Standing::Open && m_review->signatures(nameOf(index.sample)).locked() ? Standing::Accepted
                                                                                             : standing;
}

QStringList ReviewedRun::names() const {
    QStringList all;
    for (const io::Library& library : m_result->run.libraries) {
        all << library.name;
    }
    return all;
}

bool ReviewedRun::needsReview(int sample) const {
    const review::Signatures signatures = m_review->signatures(nameOf(sample));
    if (background::isControl(m_result->run.libraries[sample]) || signatures.locked()) {
        return false;
    }
    const std::vector<FindingIndex> listed = listedIn(sample);
    return signatures.awaitsNewSignature() || m_result->samples[sample].status == SampleStatus::Invalid ||
           (listed.empty() && hasOpenRunWide(*this, sample)) ||
           std::any_of(listed.begin(), listed.end(),
                       [&](FindingIndex index) { return standingOf(index) == Standing::Open; });
}

review::Decision ReviewedRun::decision(FindingIndex index, Standing standing) const {
    const bool decided = standing == Standing::Reported || standing == Standing::Dismissed;
    return {nameOf(index.sample),
            io::keyOf(RunTopic::Finding),
            itemOf(index),
            decided ? io::keyOf(standing) : QString(),
            background::displayName(m_result->run.taxa[finding(index).taxon]),
            io::keyOf(finding(index).call)};
}

std::vector<review::Decision> ReviewedRun::runWideDismissal(int taxon) const {
    std::vector<review::Decision> decisions;
    for (const FindingIndex index : background::findingsOf(*m_result)) {
        const Finding& found = finding(index);
        if (found.taxon == taxon && found.has(background::Flag::RunWide) && !found.isFirm() &&
            found.tier != background::Tier::NeverBackground && standingOf(index) == automaticStanding(found)) {
            decisions.push_back(decision(index, Standing::Dismissed));
        }
    }
    return decisions;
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

RunAnswer answerOf(const ReviewedRun& run) {
    int patients = 0;
    int toReview = 0;
    int invalid = 0;
    int positive = 0;
    int runWideOnly = 0;
    bool caution = false;
    for (int sample = 0; sample < std::ssize(run.result().samples); ++sample) {
        const SampleStatus status = run.result().samples[sample].status;
        caution = caution || status != SampleStatus::Ok;
        if (!background::isControl(run.result().run.libraries[sample])) {
            ++patients;
            toReview += run.needsReview(sample) ? 1 : 0;
            const SampleOutcome outcome = run.outcomeOf(sample);
            positive += outcome == SampleOutcome::Findings ? 1 : 0;
            runWideOnly += outcome == SampleOutcome::RunWideOnly ? 1 : 0;
            invalid += status == SampleStatus::Invalid ? 1 : 0;
        }
    }
    QString sentence = toReview > 0 ? Tr::tr("%1 of %2 samples to review").arg(toReview).arg(patients)
                       : positive > 0
                           ? Tr::tr("Reviewed, with findings in %1 of %2 samples").arg(positive).arg(patients)
                       : patients > 0 ? Tr::tr("No patient sample has a finding")
                                      : Tr::tr("The run holds only controls");
    if (toReview == 0 && runWideOnly > 0) {
        sentence = Tr::tr("%1; %2 with only run-wide taxa").arg(sentence, QString::number(runWideOnly));
    }
    if (invalid > 0) {
        sentence = Tr::tr("%1; %2 invalid, with no result").arg(sentence, QString::number(invalid));
    }
    return {sentence,
            invalid > 0                                             ? io::Tone::Alert
            : toReview > 0 || positive + runWideOnly > 0 || caution ? io::Tone::Caution
                                                                    : io::Tone::Good,
            toReview};
}

QString runWording(const QString&, const QString& value) {
    if (const auto standing = io::fromKey<Standing>(value)) {
        return io::termOf(*standing).label;
    }
    const auto call = io::fromKey<background::Call>(value);
    return call ? io::termOf(*call).label : value;
}

} // namespace decant::run
