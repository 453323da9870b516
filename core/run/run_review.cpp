#include "core/run/run_review.h"

#include "core/background/model/model_wording.h"
#include "core/background/vocabulary.h"
#include "core/io/tr.h"

#include <QSet>

#include <algorithm>

namespace decant::run {

using background::Finding;
using background::FindingIndex;
using background::SampleStatus;
using background::Section;

namespace {

constexpr QLatin1String findingKind("finding");
constexpr QLatin1String covariateKind("covariate");

constexpr io::Word standingWords[] = {
    {"open", QT_TRANSLATE_NOOP("Tr", "Not decided")},
    {"reported", QT_TRANSLATE_NOOP("Tr", "Reported"), io::Tone::Alert},
    {"dismissed", QT_TRANSLATE_NOOP("Tr", "Dismissed"), io::Tone::Muted},
    {"folded", QT_TRANSLATE_NOOP("Tr", "Not listed")},
};

QLatin1String standingKey(Standing standing) {
    return QLatin1String(standingWords[static_cast<int>(standing)].key);
}

Standing automaticStanding(const Finding& finding) {
    return background::isFolded(finding.section) ? Standing::Folded : Standing::Open;
}

bool isListed(Standing standing) {
    return standing == Standing::Open || standing == Standing::Reported;
}

/// An outbreak is run-wide too, so a sample with such a taxon is not negative until a person dismisses it.
bool hasOpenRunWide(const ReviewedRun& run, int sample) {
    const std::vector<FindingIndex> all = background::findingsOf(run.result(), sample);
    return std::any_of(all.begin(), all.end(), [&](FindingIndex index) {
        const Finding& finding = run.finding(index);
        return finding.section == Section::RunWide && !finding.has(background::Flag::LowReads) &&
               run.standingOf(index) == Standing::Folded;
    });
}

} // namespace

ReviewedRun::ReviewedRun(std::shared_ptr<const background::RunResult> result, review::Review review)
    : m_result(std::move(result)), m_review(std::make_shared<const review::Review>(std::move(review))) {}

const Finding& ReviewedRun::finding(FindingIndex index) const {
    return m_result->samples[index.sample].findings[index.finding];
}

QString ReviewedRun::itemOf(FindingIndex index) const {
    return m_result->run.taxa[finding(index).taxon].key();
}

Standing ReviewedRun::standingOf(FindingIndex index) const {
    if (!m_review->trail().empty()) {
        const QString value = m_review->value(nameOf(index.sample), findingKind, itemOf(index));
        for (const Standing decided : {Standing::Reported, Standing::Dismissed}) {
            if (value == standingKey(decided)) {
                return decided;
            }
        }
    }
    return automaticStanding(finding(index));
}

QString ReviewedRun::decisionReason(FindingIndex index) const {
    return standingOf(index) == automaticStanding(finding(index))
               ? QString()
               : m_review->reason(nameOf(index.sample), findingKind, itemOf(index));
}

std::vector<FindingIndex> ReviewedRun::listedIn(int sample) const {
    const bool undecided = m_review->values(nameOf(sample), findingKind).isEmpty();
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

io::Term ReviewedRun::outcomeOf(int sample) const {
    const SampleStatus status = m_result->samples[sample].status;
    if (status == SampleStatus::Invalid) {
        return {"invalid", Tr::tr("Invalid: no result"), io::Tone::Alert};
    }
    const std::optional<FindingIndex> lead = leadOf(sample);
    if (!lead && hasOpenRunWide(*this, sample)) {
        return {"run_wide_only", Tr::tr("Only run-wide taxa"), io::Tone::Caution};
    }
    if (!lead) {
        return {"no_findings", Tr::tr("No findings"), status == SampleStatus::Ok ? io::Tone::Good : io::Tone::Plain};
    }
    const bool grave = standingOf(*lead) == Standing::Reported || finding(*lead).isGrave();
    return {"findings", background::displayName(m_result->run.taxa[finding(*lead).taxon]),
            grave ? io::Tone::Alert : io::Tone::Caution, true};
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

io::Term ReviewedRun::decisionOn(FindingIndex index) const {
    const Standing standing = standingOf(index);
    return standing == Standing::Open && m_review->signatures(nameOf(index.sample)).locked()
               ? io::Term{"accepted", Tr::tr("Reported as called")}
               : termOf(standing);
}

QStringList ReviewedRun::names() const {
    QStringList all;
    for (const io::Library& library : m_result->run.libraries) {
        all << library.name;
    }
    return all;
}

bool ReviewedRun::needsReview(int sample) const {
    if (background::isControl(m_result->run.libraries[sample]) || m_review->signatures(nameOf(sample)).locked()) {
        return false;
    }
    const std::vector<FindingIndex> listed = listedIn(sample);
    return m_result->samples[sample].status == SampleStatus::Invalid ||
           (listed.empty() && hasOpenRunWide(*this, sample)) ||
           std::any_of(listed.begin(), listed.end(),
                       [&](FindingIndex index) { return standingOf(index) == Standing::Open; });
}

review::Decision ReviewedRun::decision(FindingIndex index, Standing standing) const {
    const bool decided = standing == Standing::Reported || standing == Standing::Dismissed;
    return {nameOf(index.sample),
            findingKind,
            itemOf(index),
            decided ? standingKey(standing) : QString(),
            background::displayName(m_result->run.taxa[finding(index).taxon]),
            io::keyOf(finding(index).call)};
}

std::vector<review::Decision> ReviewedRun::runWideDismissal(int taxon) const {
    std::vector<review::Decision> decisions;
    for (const FindingIndex index : background::findingsOf(*m_result)) {
        const Finding& found = finding(index);
        if (found.taxon == taxon && found.has(background::Flag::RunWide) && !found.standsOut &&
            found.tier != background::Tier::NeverBackground && standingOf(index) == automaticStanding(found)) {
            decisions.push_back(decision(index, Standing::Dismissed));
        }
    }
    return decisions;
}

std::vector<review::Decision> ReviewedRun::typedCovariate(int sample, double value) const {
    std::vector<review::Decision> decisions{
        {nameOf(sample), covariateKind, {}, io::exactText(value), background::covariateTitle(*m_result->model)}};
    for (const FindingIndex index : background::findingsOf(*m_result, sample)) {
        if (standingOf(index) == Standing::Dismissed) {
            decisions.push_back(decision(index, Standing::Open));
        }
    }
    return decisions;
}

bool ReviewedRun::takesTypedCovariate(int sample) const {
    const io::Library& library = m_result->run.libraries[sample];
    return background::hasProfile(library) && (!background::covariateOf(library, m_result->model->options.covariate) ||
                                               !m_review->value(library.name, covariateKind).isEmpty());
}

std::optional<io::Cohort> ReviewedRun::retypedRun() const {
    QSet<QString> everTyped;
    for (const review::TrailEntry& entry : m_review->trail()) {
        for (const review::Change& change : entry.changes) {
            if (change.decision.kind == covariateKind) {
                everTyped << change.decision.sample;
            }
        }
    }
    const bool byMass = m_result->model->options.covariate == background::Covariate::InputMass;
    const auto field = byMass ? &io::Library::inputMass : &io::Library::concentration;
    std::optional<io::Cohort> run;
    for (int sample = 0; sample < std::ssize(m_result->samples); ++sample) {
        const QString text = m_review->value(nameOf(sample), covariateKind);
        const std::optional<double> typed = text.toDouble() > 0 ? std::optional(text.toDouble()) : std::nullopt;
        if (everTyped.contains(nameOf(sample)) && m_result->run.libraries[sample].*field != typed) {
            (run ? *run : run.emplace(m_result->run)).libraries[sample].*field = typed;
        }
    }
    return run;
}

bool ReviewedRun::anySigned() const {
    const auto& libraries = m_result->run.libraries;
    return std::any_of(libraries.begin(), libraries.end(),
                       [&](const io::Library& library) { return m_review->signatures(library.name).locked(); });
}

io::Term termOf(Standing standing) {
    return io::termOf(standingWords[static_cast<int>(standing)]);
}

io::Term answerOf(const ReviewedRun& run) {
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
            const QString outcome = run.outcomeOf(sample).key;
            positive += outcome == "findings" ? 1 : 0;
            runWideOnly += outcome == "run_wide_only" ? 1 : 0;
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
    return {toReview > 0 ? "review" : "reviewed", sentence,
            invalid > 0                                             ? io::Tone::Alert
            : toReview > 0 || positive + runWideOnly > 0 || caution ? io::Tone::Caution
                                                                    : io::Tone::Good};
}

QString runWording(const QString&, const QString& value) {
    for (const io::Word& word : standingWords) {
        if (value == QLatin1String(word.key)) {
            return io::termOf(word).label;
        }
    }
    const auto call = io::fromKey<background::Call>(value);
    return call ? io::termOf(*call).label : value;
}

QString signingRemark(const ReviewedRun& run, const QStringList& samples) {
    int undecided = 0;
    int invalid = 0;
    for (int sample = 0; sample < std::ssize(run.result().samples); ++sample) {
        if (!samples.contains(run.nameOf(sample))) {
            continue;
        }
        invalid += run.result().samples[sample].status == background::SampleStatus::Invalid ? 1 : 0;
        for (const background::FindingIndex index : run.listedIn(sample)) {
            undecided += run.standingOf(index) == Standing::Open ? 1 : 0;
        }
    }
    QStringList sentences;
    if (undecided > 0) {
        sentences << Tr::tr("%n undecided finding(s) will be signed as part of the result.", nullptr, undecided);
    }
    if (invalid > 0) {
        sentences << Tr::tr("%n invalid sample(s) will be signed as having no result.", nullptr, invalid);
    }
    return sentences.join(' ');
}

} // namespace decant::run
