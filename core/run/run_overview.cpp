#include "core/run/run_overview.h"

#include "core/background/filtering/run_context.h"
#include "core/background/model/model_wording.h"
#include "core/background/results/reasons.h"
#include "core/background/vocabulary.h"
#include "core/io/taxonomy/kinship.h"
#include "core/io/tr.h"
#include "core/review/trail_table.h"
#include "core/run/specimen_results.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <memory>
#include <tuple>

namespace decant::run {

using background::FindingIndex;

namespace {

bool anyOutcome(const ReviewedRun& run, const std::vector<int>& samples, SampleOutcome outcome) {
    return std::any_of(samples.begin(), samples.end(), [&](int sample) { return run.outcomeOf(sample) == outcome; });
}

/// Empty where it is the scientific one.
QString commonNameOf(const ReviewedRun& run, FindingIndex index) {
    const io::Library& library = run.result().run.libraries[index.sample];
    return run.result().options.laboratory.watchlist.commonNameOf(run.taxonOf(index),
                                                                  library.detections[run.finding(index).detection]);
}

QString withCommonName(const QString& name, const QString& common) {
    return name.contains(common, Qt::CaseInsensitive) ? name : Tr::tr("%1 (%2)").arg(name, common);
}

qint64 undecidedCount(const ReviewedRun& run, const std::vector<int>& samples) {
    QSet<int> taxa;
    for (const int sample : samples) {
        for (const FindingIndex index : run.undecidedIn(sample)) {
            taxa << run.finding(index).taxon;
        }
    }
    return taxa.size();
}

} // namespace

io::Word wordOf(ReviewStage value) {
    switch (value) {
    case ReviewStage::ToReview:
        return {"to_review", QT_TRANSLATE_NOOP("Tr", "To review")};
    case ReviewStage::ReadyToSign:
        return {"ready", QT_TRANSLATE_NOOP("Tr", "Ready to sign")};
    case ReviewStage::AwaitsSecondSignature:
        return {"awaits_second_signature", QT_TRANSLATE_NOOP("Tr", "Awaiting a second signature")};
    case ReviewStage::Signed:
        return {"signed", QT_TRANSLATE_NOOP("Tr", "Signed")};
    case ReviewStage::Control:
        return {"control", QT_TRANSLATE_NOOP("Tr", "Controls")};
    }
    return {};
}

ReviewStage stageOf(const ReviewedRun& run, int specimen) {
    const std::vector<int>& samples = run.specimens()[specimen].libraries;
    const review::Signatures signatures = run.review().signatures(run.nameOf(samples.front()));
    if (!run.specimens()[specimen].isPatient) {
        return ReviewStage::Control;
    }
    if (signatures.locked()) {
        return run.rules().needsSecondSignature && !signatures.second ? ReviewStage::AwaitsSecondSignature
                                                                      : ReviewStage::Signed;
    }
    const bool waits =
        signatures.awaitsNewSignature() || undecidedCount(run, samples) > 0 ||
        anyOutcome(run, samples, SampleOutcome::RunWideOnly) ||
        (run.markOf(samples.front()) == specimen::Mark::None && answerFor(run, samples) == specimen::Answer::Invalid);
    return waits ? ReviewStage::ToReview : ReviewStage::ReadyToSign;
}

io::Term resultOf(const ReviewedRun& run, const std::vector<int>& samples) {
    const specimen::Answer answer = answerFor(run, samples);
    io::Term term = io::termOf(answer);
    if (answer == specimen::Answer::Invalid) {
        term.tone = io::Tone::Alert;
    } else if (answer == specimen::Answer::NotDetected && anyOutcome(run, samples, SampleOutcome::RunWideOnly)) {
        term = io::termOf(SampleOutcome::RunWideOnly);
    } else if (answer == specimen::Answer::NotDetected &&
               (!run.passedEveryCheck() || qualityOf(run.result(), samples) != specimen::Quality::Passed)) {
        term.tone = io::Tone::Plain;
    }
    return term;
}

io::Term headingOf(const ReviewedRun& run, const std::vector<int>& samples) {
    io::Term term = resultOf(run, samples);
    if (const std::optional<FindingIndex> lead = run.leadOf(samples);
        lead && term.key != io::keyOf(specimen::Answer::Invalid)) {
        const QString common = commonNameOf(run, *lead);
        term.label = common.isEmpty() ? background::displayName(run.taxonOf(*lead)) : common;
        term.namesSpecies = true;
    } else if (const specimen::Mark mark = run.markOf(samples.front()); mark != specimen::Mark::None) {
        term.label = io::termOf(mark).label;
    }
    return term;
}

std::vector<int> specimensByUrgency(const ReviewedRun& run) {
    std::vector<int> order;
    std::vector<bool> placed(run.specimens().size());
    for (const int sample : background::samplesByUrgency(run.result())) {
        if (const int specimen = run.specimenIndexOf(sample); !placed[specimen]) {
            placed[specimen] = true;
            order.push_back(specimen);
        }
    }
    return order;
}

io::Table specimensTable(const ReviewedRun& run) {
    const auto rows = static_cast<int>(run.specimens().size());
    // A view asks for each cell many times, so they are made once.
    const auto column = [&](const QString& key, const QString& title, const auto& cellOf) {
        const auto cells = std::make_shared<std::vector<io::Cell>>();
        for (const specimen::Specimen& specimen : run.specimens()) {
            cells->emplace_back(cellOf(specimen));
        }
        return io::Column{key, title, [cells](int row) { return (*cells)[row]; }};
    };
    using One = const specimen::Specimen&;
    return {
        rows,
        {column("sample", Tr::tr("Specimen"), [](One one) { return one.name; }),
         column("patient_id", Tr::tr("Patient ID"), [](One one) { return one.details.patientId; }),
         column("patient_name", Tr::tr("Patient"), [](One one) { return one.details.patientName; }),
         column("specimen_type", Tr::tr("Specimen type"), [](One one) { return one.details.type; }),
         column("libraries", Tr::tr("Libraries"),
                [&](One one) { return specimen::libraryNames(one, run.result().run).join(", "); }),
         column("status", Tr::tr("QC"), [&](One one) { return io::termOf(qualityOf(run.result(), one.libraries)); }),
         column("outcome", Tr::tr("Result"), [&](One one) { return headingOf(run, one.libraries); }),
         column("undecided", Tr::tr("To decide"),
                [&](One one) {
                    const qint64 count = one.isPatient ? undecidedCount(run, one.libraries) : 0;
                    return count > 0 ? io::Cell(count) : io::Cell();
                }),
         column(
             "sign_off", Tr::tr("Sign-off"),
             [&](One one) { return review::signOffTerm(run.review().signatures(run.nameOf(one.libraries.front()))); }),
         column("comment", Tr::tr("Comment"), [&](One one) { return run.commentOf(one.libraries.front()); })}};
}

std::vector<ShownFinding> shownInSpecimen(const ReviewedRun& run, int specimen) {
    std::vector<FindingIndex> all;
    for (const int sample : run.specimens()[specimen].libraries) {
        const std::vector<FindingIndex> own = run.shownIn(sample);
        all.insert(all.end(), own.begin(), own.end());
    }
    const auto rankOf = [&](FindingIndex index) {
        const Proposal* proposal = run.proposalFor(index);
        return proposal == nullptr ? std::tuple(true, true, 0, true)
                                   : std::tuple(false, proposal->dismissal.has_value(), weaknessOf(proposal->answer),
                                                proposal->onFloraList);
    };
    std::stable_sort(all.begin(), all.end(), [&](FindingIndex a, FindingIndex b) { return rankOf(a) < rankOf(b); });
    // Each goes to the place of the first of its kin, and within that to the first of its taxon. Flora stays apart.
    std::map<std::pair<bool, QString>, int> placeOfKin;
    QHash<int, int> placeOfTaxon;
    std::vector<std::tuple<int, int, int>> places;
    for (int place = 0; const FindingIndex index : all) {
        const QString kin = io::kinOf(run.taxonOf(index));
        const Proposal* proposal = run.proposalFor(index);
        const bool flora = proposal != nullptr && proposal->answer == specimen::Answer::NormalFlora;
        const int ofTaxon = placeOfTaxon.value(run.finding(index).taxon, place);
        placeOfTaxon.insert(run.finding(index).taxon, ofTaxon);
        places.emplace_back(kin.isEmpty() ? ofTaxon : placeOfKin.try_emplace({flora, kin}, place).first->second,
                            ofTaxon, place);
        ++place;
    }
    std::sort(places.begin(), places.end());
    std::vector<ShownFinding> shown;
    shown.reserve(places.size());
    for (const auto& [ofKin, ofTaxon, place] : places) {
        shown.push_back({all[place], ofKin < ofTaxon});
    }
    return shown;
}

std::map<background::Section, std::vector<FindingIndex>> foldedIn(const ReviewedRun& run, int sample) {
    QSet<int> shown;
    for (const FindingIndex index : run.shownIn(sample)) {
        shown << index.finding;
    }
    std::map<background::Section, std::vector<FindingIndex>> folded;
    for (const FindingIndex index : background::findingsOf(run.result(), sample)) {
        if (!shown.contains(index.finding)) {
            folded[run.finding(index).section].push_back(index);
        }
    }
    return folded;
}

QString fullNameOf(const ReviewedRun& run, FindingIndex index) {
    const QString name = background::displayName(run.taxonOf(index));
    const QString common = run.finding(index).tier == background::Tier::None ? QString() : commonNameOf(run, index);
    return withCommonName(name, common);
}

QString fullNameOf(const ReviewedRun& run, int taxon) {
    const io::Taxon& named = run.result().run.taxa[taxon];
    return withCommonName(background::displayName(named),
                          run.result().options.laboratory.watchlist.commonNameOf(named));
}

QString explanationOf(const ReviewedRun& run, FindingIndex index) {
    QStringList sentences{background::reasonFor(run.finding(index), run.result())};
    const Proposal* proposal = run.proposalFor(index);
    if (proposal != nullptr && proposal->onFloraList) {
        const QString& type = run.specimenOf(index.sample).details.type;
        const bool dominant = proposal->answer == specimen::Answer::Indeterminate &&
                              run.finding(index).tier != background::Tier::NeverBackground;
        sentences << (dominant ? Tr::tr("On the flora list for %1, but it has most of the library’s microbial reads.")
                               : Tr::tr("On the flora list for %1."))
                         .arg(type);
    }
    if (proposal != nullptr && proposal->dismissal) {
        const StandingDismissal& rule = run.rules().dismissals[proposal->dismissal.value_or(0)];
        sentences << Tr::tr("A standing dismissal by %1 (%2) covers it up to %3 RPM.")
                         .arg(rule.made.who, io::dateText(rule.made.when.date()),
                              io::displayText(standingDismissalReach * rule.usualRpm));
    }
    return sentences.join(' ');
}

RunAnswer answerOf(const ReviewedRun& run) {
    std::map<ReviewStage, int> stages;
    std::map<specimen::Answer, int> answers;
    bool caution = false;
    for (int index = 0; const specimen::Specimen& specimen : run.specimens()) {
        ++stages[stageOf(run, index++)];
        caution = caution || qualityOf(run.result(), specimen.libraries) != specimen::Quality::Passed ||
                  anyOutcome(run, specimen.libraries, SampleOutcome::RunWideOnly);
        if (specimen.isPatient) {
            ++answers[answerFor(run, specimen.libraries)];
        }
    }
    const int patients = static_cast<int>(run.specimens().size()) - stages[ReviewStage::Control];
    const int toReview = stages[ReviewStage::ToReview];
    const int found = answers[specimen::Answer::Detected] + answers[specimen::Answer::Indeterminate];
    const int invalid = answers[specimen::Answer::Invalid];
    QStringList parts;
    if (patients == 0) {
        parts << Tr::tr("The run holds only controls");
    } else if (toReview > 0) {
        parts << Tr::tr("%1 of %2 specimens to review").arg(toReview).arg(patients);
    } else if (found > 0) {
        parts << Tr::tr("Findings in %1 of %2 specimens").arg(found).arg(patients);
    } else if (invalid < patients) {
        parts << Tr::tr("No findings in %n specimen(s)", nullptr, patients - invalid);
    }
    if (invalid > 0) {
        parts << Tr::tr("%1 invalid, with no result").arg(invalid);
    }
    if (toReview == 0 && patients > 0) {
        parts << (stages[ReviewStage::ReadyToSign] > 0 ? Tr::tr("%1 to sign").arg(stages[ReviewStage::ReadyToSign])
                  : stages[ReviewStage::Signed] < patients
                      ? Tr::tr("%1 to sign a second time").arg(stages[ReviewStage::AwaitsSecondSignature])
                      : Tr::tr("all signed"));
    }
    return {parts.join(Tr::tr("; ")),
            invalid > 0                                             ? io::Tone::Alert
            : toReview > 0 || found > 0 || caution || patients == 0 ? io::Tone::Caution
            : run.passedEveryCheck()                                ? io::Tone::Good
                                                                    : io::Tone::Plain,
            toReview, stages[ReviewStage::ReadyToSign] + stages[ReviewStage::AwaitsSecondSignature]};
}

} // namespace decant::run
