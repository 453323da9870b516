#include "core/review/document.h"

#include "core/io/files/output_file.h"
#include "core/io/quoting.h"
#include "core/io/tr.h"
#include "core/io/version.h"

#include <QFileInfo>

namespace decant::review {
namespace {

/// `work`, whose steps run only while `wanted` holds. `ended`, if given, comes before the last of them.
Work whileWanted(Work work, const std::function<bool()>& wanted, const Step& ended = {}) {
    const auto guarded = [wanted](const Step& first, const Step& step) -> Step {
        return [wanted, first, step] {
            if (wanted()) {
                if (first) {
                    first();
                }
                step();
            }
        };
    };
    work.run = [guarded, ended, run = work.run](const numerics::Progress& progress, const Relay& relay) {
        return guarded(ended, run(progress, [&](const Step& step) { relay(guarded({}, step)); }));
    };
    work.stopped = [guarded, ended, stopped = work.stopped](const std::optional<io::Problem>& problem) {
        guarded(ended, [&] { stopped(problem); })();
    };
    return work;
}

io::InputError refusedForNow(const QString& why) {
    return io::InputError({{}, {}, why, Tr::tr("Try again when that is done.")});
}

} // namespace

Document::Document(AnalysisKind kind) : m_analysis(newAnalysis(kind, {})) {}

void Document::clear() {
    adopt(newAnalysis(m_analysis.kind, {}), {});
    showResults();
}

void Document::adopt(AnalysisFile analysis, const QString& path) {
    ++m_generation;
    m_computing = m_saving = m_signing = false;
    m_analysis = std::move(analysis);
    m_analysis.result = {};
    m_path = path;
    m_savedRevision = m_resultsRevision = ++m_revision;
    clearResults();
    Q_EMIT decisionsSettled();
}

void Document::forgetFile() {
    m_path.clear();
    ++m_revision;
    Q_EMIT stateChanged();
}

void Document::start(Work work) {
    m_executor(whileWanted(std::move(work), [this, generation = m_generation] { return generation == m_generation; }));
}

void Document::compute(Work work) {
    requireNoSigning();
    m_computing = true;
    work.lane = "results";
    const auto isLatest = [this, computation = ++m_computation] { return computation == m_computation; };
    showResults();
    start(whileWanted(std::move(work), isLatest, [this] { m_computing = false; }));
}

void Document::stampResults(bool whole) {
    m_analysis.created = QDateTime::currentDateTimeUtc();
    m_analysis.program = joinedPrograms(whole ? QString() : m_analysis.program, io::programVersion());
    noteAddition();
}

void Document::showResults() {
    Q_EMIT resultsChanged();
    Q_EMIT stateChanged();
}

void Document::carryOver(const CarryOver& carry, const QString& reason) {
    if (review().trail().empty()) {
        return;
    }
    const QString who = m_reviewer.isEmpty() ? QStringLiteral("Decant") : m_reviewer;
    m_analysis.review.carryOver(carry, reason, {who, QDateTime::currentDateTime()});
    constexpr int mostNamed = 12;
    if (!carry.outdated.empty()) {
        QStringList names;
        for (const Decision& decision : carry.outdated) {
            names << Tr::tr("%1 (%2)").arg(decision.label, decision.sample);
        }
        Q_EMIT noticed({{},
                        {},
                        Tr::tr("These decisions do not apply to the new results, and were withdrawn: %1.")
                            .arg(io::someOf(names, mostNamed)),
                        Tr::tr("The others were kept. The audit trail has the whole list.")},
                       io::Tone::Caution);
    }
    if (const QStringList lapsed = review().trail().back().samples; !lapsed.isEmpty()) {
        Q_EMIT noticed({{},
                        {},
                        Tr::tr("These samples have new results, so their signatures have lapsed: %1.")
                            .arg(io::someOf(lapsed, mostNamed)),
                        Tr::tr("Review and sign them again.")},
                       io::Tone::Caution);
    }
    if (!carry.outdated.empty() || !carry.derived.empty()) {
        Q_EMIT decisionsSettled();
    }
}

void Document::requireNoSigning() const {
    if (m_signing) {
        throw refusedForNow(Tr::tr("A signature is being saved."));
    }
}

void Document::decide(const std::vector<Decision>& decisions, const QString& reason, Action action) {
    requireNoSigning();
    const std::vector<Change> changes = review().changesBy(decisions);
    m_analysis.review.decide(decisions, reason, {m_reviewer, QDateTime::currentDateTime()}, action);
    if (changes.empty()) {
        return;
    }
    QStringList samples;
    for (const Change& change : changes) {
        samples << change.decision.sample;
    }
    samples.removeDuplicates();
    ++m_revision;
    followReview(samples, changes);
    Q_EMIT reviewChanged(samples);
    Q_EMIT stateChanged();
}

SigningOffer Document::offerToSign(const QStringList& samples, bool second) const {
    const QStringList all = review().withTheirGroups(samples);
    return {all, second, summaryOf(all), m_revision};
}

void Document::sign(const SigningOffer& offer, const QString& who, const QString& path, const QStringList& kept,
                    const Step& then) {
    if (m_computing) {
        throw refusedForNow(Tr::tr("Nothing can be signed while results are being computed."));
    }
    if (offer.revision != m_revision) {
        throw io::InputError({{},
                              {},
                              Tr::tr("The analysis changed after it was shown for signing, so nothing was signed."),
                              Tr::tr("Review it, and sign again.")});
    }
    const auto signing = [offer, stamp = Stamp{who, QDateTime::currentDateTime()},
                          contentOf = signedContent()](Review& review) {
        if (offer.second) {
            review.countersign(offer.samples, stamp);
        } else {
            review.signOff(offer.samples, stamp, contentOf);
        }
    };
    write(path, kept, signing, [this, then, samples = offer.samples] {
        m_savedRevision = ++m_revision;
        followReview(samples, {});
        Q_EMIT decisionsSettled();
        Q_EMIT reviewChanged(samples);
        Q_EMIT stateChanged();
        if (then) {
            then();
        }
    });
}

void Document::save(const QString& path, const QStringList& kept, const Step& then) {
    write(path, kept, {}, [this, then, revision = m_revision] {
        m_savedRevision = revision;
        Q_EMIT stateChanged();
        if (then) {
            then();
        }
    });
}

void Document::write(const QString& path, const QStringList& kept, const std::function<void(Review&)>& signing,
                     const Step& written) {
    if (m_saving) {
        throw refusedForNow(Tr::tr("The analysis is being saved."));
    }
    m_saving = true;
    m_signing = static_cast<bool>(signing);
    const auto run = [this, path, signing, written, snapshot = snapshot(),
                      spared = kept + inputs()](const numerics::Progress&, const Relay&) -> Step {
        io::protectInputs({path}, spared);
        AnalysisFile analysis = snapshot();
        if (signing) {
            signing(analysis.review);
        }
        saveAnalysis(path, analysis);
        return [this, path, written, savedReview = std::move(analysis.review)] {
            if (m_signing) {
                m_analysis.review = savedReview;
            }
            m_saving = m_signing = false;
            m_path = path;
            Q_EMIT saved(path);
            written();
        };
    };
    const auto stopped = [this](const std::optional<io::Problem>& problem) {
        Q_EMIT noticed(problem.value_or(io::Problem()), io::Tone::Alert);
        if (m_signing) {
            Q_EMIT noticed({{}, {}, Tr::tr("Nothing was signed.")}, io::Tone::Alert);
        }
        m_saving = m_signing = false;
    };
    start({Tr::tr("Saving…"), run, stopped, Work::Urgency::Saves});
}

std::function<AnalysisFile()> Document::snapshot() const {
    return [analysis = m_analysis, serialise = serialiser()] {
        AnalysisFile whole = analysis;
        whole.result = serialise();
        return whole;
    };
}

bool Document::hasUnrecordedSignatures() const {
    return !review().signedSamples().isEmpty() && !QFileInfo::exists(m_path);
}

} // namespace decant::review
