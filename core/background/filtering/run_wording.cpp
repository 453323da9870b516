#include "core/background/filtering/run_wording.h"

#include "core/background/model/model_wording.h"
#include "core/background/vocabulary.h"
#include "core/io/quoting.h"
#include "core/io/tr.h"

#include <algorithm>

namespace decant::background {
namespace {

QString scoredReason(const Finding& finding) {
    const QString needed = io::displayText(io::cellOf(finding.readsNeeded));
    if (finding.call == Call::Background) {
        return Tr::tr("Within background; it would take %1 reads to be above it.").arg(needed);
    }
    const double times = finding.rpm.value_or(0) / finding.expectedRpm.value_or(1);
    return times > 1000 ? Tr::tr("Over a thousand times the expected background.")
                        : Tr::tr("%1 times the expected background.").arg(io::displayText(qRound64(times)));
}

QString callReason(const Finding& finding) {
    switch (finding.grounds) {
    case Grounds::Scored:
        return scoredReason(finding);
    case Grounds::NeverSeen:
        return Tr::tr("Never seen in training.");
    case Grounds::NeverBackground:
        return Tr::tr("This organism is never background.");
    case Grounds::NoRegression:
        return Tr::tr("Seen in training, but the published method has no regression for it.");
    case Grounds::ProteinOnly:
        return Tr::tr("Found by protein alignment only, which the model does not cover.");
    case Grounds::InvalidSample:
        break;
    }
    return Tr::tr("Not scored, because the sample is invalid.");
}

bool anySampleHas(const RunResult& result, Concern concern) {
    return std::any_of(result.samples.begin(), result.samples.end(), [&](const SampleResult& sample) {
        return std::any_of(sample.reasons.begin(), sample.reasons.end(),
                           [&](const QualityReason& reason) { return reason.concern == concern; });
    });
}

QStringList uncheckedItems(const std::vector<Check>& checks) {
    QStringList items;
    for (const Check& check : checks) {
        if (check.outcome == CheckOutcome::NotChecked) {
            const bool assumed = check.item == CheckedItem::Unit;
            items << (assumed ? Tr::tr("Unit (taken as %1)").arg(check.model) : io::termOf(check.item).label);
        }
    }
    return items;
}

} // namespace

QString reasonFor(const Finding& finding, const RunResult& result) {
    QString reason = callReason(finding);
    const auto addIf = [&](bool holds, const char* sentence) {
        if (holds && finding.call != Call::Background) {
            reason += ' ' + Tr::tr(sentence);
        }
    };
    addIf(finding.has(Flag::CrossTalk),
          QT_TRANSLATE_NOOP("Tr",
                            "Another library of the run has a thousand times these reads, and may be their source."));
    addIf(finding.has(Flag::InNegativeControl),
          QT_TRANSLATE_NOOP("Tr", "A negative control has more than a tenth of this level."));
    addIf(finding.has(Flag::RunWide) && !finding.standsOut, QT_TRANSLATE_NOOP("Tr", "It is found in much of the run."));
    addIf(finding.standsOut, QT_TRANSLATE_NOOP("Tr", "It is found in much of the run, but stands far higher here."));
    addIf(finding.has(Flag::LowReads), QT_TRANSLATE_NOOP("Tr", "So few reads are weak evidence."));
    addIf(result.run.taxa[finding.taxon].unresolved, QT_TRANSLATE_NOOP("Tr", "The reads fit several species."));
    return reason;
}

io::Term plainCallOf(const Finding& finding) {
    io::Term call = io::termOf(finding.call);
    if (finding.call == Call::Unmodelled) {
        call.label = io::termOf(finding.grounds).label;
    }
    if (finding.survives() && !finding.isGrave()) {
        call.tone = io::Tone::Caution;
    }
    return call;
}

io::Term flagsOf(const Finding& finding) {
    io::Term flags;
    for (int flag = 0; flag < flagCount; ++flag) {
        if (finding.flags[flag]) {
            const io::Term term = io::termOf(static_cast<Flag>(flag));
            flags.key += flags.key.isEmpty() ? term.key : ',' + term.key;
            flags.label += flags.label.isEmpty() ? term.label : ", " + term.label;
        }
    }
    return flags;
}

QString sentenceFor(const QualityReason& reason, const io::Library& library, const Model& model) {
    const QString unit = covariateUnit(model);
    const QString value = io::displayText(io::cellOf(covariateOf(library, model.options.covariate)));
    const QString taxa = io::someOf(reason.taxa);
    switch (reason.concern) {
    case Concern::NoCounts:
        return Tr::tr("It has no counts.");
    case Concern::NotInSheet:
        return Tr::tr("It has no row in the sample sheet.");
    case Concern::NoTotal:
        return Tr::tr("Its total reads are not known.");
    case Concern::NoCovariate:
        return model.options.covariate == Covariate::Concentration ? Tr::tr("It has no usable concentration.")
                                                                   : Tr::tr("It has no usable input mass.");
    case Concern::NoInternalControl:
        return Tr::tr("The internal control, %1, was not detected.").arg(taxa);
    case Concern::BelowRange:
        return Tr::tr("%1 %2 is below the training range, which starts at %3 %2.")
            .arg(value, unit, io::displayText(model.lowest));
    case Concern::AboveRange:
        return Tr::tr("%1 %2 is above the training range, which ends at %3 %2.")
            .arg(value, unit, io::displayText(model.highest));
    case Concern::FewReads:
        return Tr::tr("Its %1 reads are fewer than the laboratory’s minimum.")
            .arg(io::displayText(io::cellOf(library.totalReads)));
    case Concern::NoNegativeControl:
        return Tr::tr("The run has no usable negative control.");
    case Concern::NoPositiveControl:
        return Tr::tr("The run has no positive control.");
    case Concern::PositiveControlFailed:
        return taxa.isEmpty() ? Tr::tr("The positive control %1 is invalid.").arg(reason.control)
                              : Tr::tr("The positive control %1 does not show %2.").arg(reason.control, taxa);
    case Concern::DirtyBlank:
        return Tr::tr("The negative control %1 holds %2.").arg(reason.control, taxa);
    case Concern::Drift:
        break;
    }
    return Tr::tr("The background has drifted from the model’s.");
}

QStringList qualityReasons(const RunResult& result, int sample) {
    const io::Library& library = result.run.libraries[sample];
    QStringList reasons;
    for (const QualityReason& reason : result.samples[sample].reasons) {
        reasons << sentenceFor(reason, library, *result.model);
    }
    return reasons;
}

QString strainsOf(const io::Detection& detection) {
    QStringList strains;
    for (const io::StrainReads& row : detection.strains) {
        strains << Tr::tr("%1 (%2)").arg(row.strain.label(), io::displayText(row.reads));
    }
    return strains.join("; ");
}

io::Term controlsSummary(const RunResult& result) {
    QStringList failures;
    for (const Concern concern : {Concern::NoNegativeControl, Concern::DirtyBlank, Concern::NoPositiveControl,
                                  Concern::PositiveControlFailed}) {
        if (anySampleHas(result, concern)) {
            failures << io::termOf(concern).label;
        }
    }
    if (!failures.isEmpty()) {
        return {"caution", failures.join(", "), io::Tone::Caution};
    }
    const auto scored = [](const SampleResult& sample) { return sample.status != SampleStatus::Invalid; };
    if (std::none_of(result.samples.begin(), result.samples.end(), scored)) {
        return {"not_checked", Tr::tr("Controls not checked"), io::Tone::Muted};
    }
    return {"ok",
            result.options.laboratory.positiveControl.empty() ? Tr::tr("Blanks clean, positive control not checked")
                                                              : Tr::tr("Controls passed"),
            io::Tone::Good};
}

io::Term checksTerm(const std::vector<Check>& checks) {
    QStringList parts;
    for (const Check& check : checks) {
        if (check.outcome == CheckOutcome::Accepted) {
            parts << Tr::tr("Lot %1 accepted").arg(io::someOf(check.run));
        }
    }
    const io::Tone tone = parts.isEmpty() ? io::Tone::Muted : io::Tone::Caution;
    if (const QStringList unchecked = uncheckedItems(checks); !unchecked.isEmpty()) {
        parts << Tr::tr("Not checked: %1").arg(unchecked.join(", "));
    }
    return parts.isEmpty() ? io::Term{"matches", Tr::tr("The run fits the model"), io::Tone::Good}
                           : io::Term{"remarks", parts.join("; "), tone};
}

QString checksSummary(const RunResult& result) {
    QStringList sentences;
    for (const Check& check : result.checks) {
        if (const auto& acceptance = result.options.acceptance; acceptance && check.outcome == CheckOutcome::Accepted) {
            sentences << Tr::tr("%1 accepted lot %2 in place of the model’s %3 (%4).")
                             .arg(acceptance->person, check.run.join(", "), check.model, acceptance->reason);
        }
    }
    if (const QStringList unchecked = uncheckedItems(result.checks); !unchecked.isEmpty()) {
        sentences << Tr::tr("Not checked, because not stated: %1.").arg(unchecked.join(", "));
    }
    return sentences.join(' ');
}

} // namespace decant::background
