#include "core/background/filtering/run_wording.h"

#include "core/background/model/model_wording.h"
#include "core/background/vocabulary.h"
#include "core/io/quoting.h"
#include "core/io/tr.h"

#include <algorithm>

namespace decant::background {
namespace {

QStringList uncheckedItems(const std::vector<Check>& checks) {
    QStringList items;
    for (const Check& check : checks) {
        if (check.outcome == CheckOutcome::NotChecked) {
            const bool assumed = check.item == CheckedItem::Unit;
            items << (assumed ? Tr::tr("Unit (taken as %1)").arg(check.model) : io::termOf(check.item).label);
        }
    }
    items.removeDuplicates();
    return items;
}

QStringList samplesWith(const RunResult& result, Concern concern) {
    QStringList names;
    for (std::size_t i = 0; i < result.samples.size(); ++i) {
        if (result.samples[i].has(concern)) {
            names << result.run.libraries[i].name;
        }
    }
    return names;
}

std::vector<Check> checksInUse(const RunResult& result) {
    std::vector<Check> checks;
    for (const AppliedModel* applied : modelsInUse(result)) {
        checks.insert(checks.end(), applied->checks.begin(), applied->checks.end());
    }
    return checks;
}

QString orNotStated(const QString& text) {
    return text.isEmpty() ? Tr::tr("not stated") : text;
}

} // namespace

io::Term flagsOf(const Finding& finding) {
    io::Term flags;
    for (const Flag flag : io::valuesOf<Flag>()) {
        if (finding.has(flag)) {
            const io::Term term = io::termOf(flag);
            flags.key += flags.key.isEmpty() ? term.key : ',' + term.key;
            flags.label += flags.label.isEmpty() ? term.label : ", " + term.label;
        }
    }
    return flags;
}

QString sentenceFor(const QualityReason& reason, const io::Library& library, const Model* model) {
    const Covariate covariate = model != nullptr ? model->options.covariate : Covariate::None;
    const QString unit = model != nullptr ? covariateUnit(*model) : QString();
    const QString value = io::displayText(io::cellOf(covariateOf(library, covariate)));
    const QString figure = io::displayText(reason.figure);
    const QString taxa = io::someOf(reason.taxa);
    switch (reason.concern) {
    case Concern::NoCounts:
        return Tr::tr("It has no counts.");
    case Concern::NotInSheet:
        return Tr::tr("It has no row in the sample sheet.");
    case Concern::NoTotal:
        return Tr::tr("Its total reads are not known.");
    case Concern::NoCovariate:
        if (covariate == Covariate::SpikeIn) {
            return Tr::tr("It has no spike-in reads to scale the background by.");
        }
        return covariate == Covariate::InputMass ? Tr::tr("It has no usable input mass.")
                                                 : Tr::tr("It has no usable concentration.");
    case Concern::NoModel:
        return Tr::tr("No single model fits its reagent lot (%1) and protocol (%2).")
            .arg(orNotStated(library.lot), orNotStated(library.protocol));
    case Concern::ShortReport:
        return Tr::tr("Its report holds only %1 of the %2 reads that the sample sheet gives.")
            .arg(io::displayText(io::cellOf(library.reportReads)), io::displayText(io::cellOf(library.totalReads)));
    case Concern::LacksBackground:
        return Tr::tr("It lacks the reagent background that it must have: the library failed, or its concentration "
                      "is wrong.");
    case Concern::NoSpikeIn:
        return Tr::tr("It has no reads of the spike-in.");
    case Concern::DoubtfulInput:
        return covariateOf(library, covariate) < reason.figure / 2
                   ? Tr::tr(
                         "Its background fits %1 %3, and not the stated %2 %3. Check the concentration and its unit.")
                         .arg(figure, value, unit)
                   : Tr::tr("Most of the run holds too little background for its concentrations. Check them, and their "
                            "unit.");
    case Concern::FewBlanks:
        return Tr::tr("Its background rests on only %n blank(s), which cannot show how much that varies.", nullptr,
                      static_cast<int>(std::min(reason.figure, 1e6)));
    case Concern::BlankHoldsFinding:
        return Tr::tr("The negative control %1 also holds %2; this sample has %3 times its RPM.")
            .arg(reason.control, taxa, figure);
    case Concern::NoInternalControl:
        return Tr::tr("The internal control, %1, was not detected.").arg(taxa);
    case Concern::BelowRange:
        return Tr::tr("%1 %2 is below the training range, which starts at %3 %2.")
            .arg(value, unit, io::displayText(model != nullptr ? model->lowest : 0.0));
    case Concern::AboveRange:
        return Tr::tr("%1 %2 is above the training range, which ends at %3 %2.")
            .arg(value, unit, io::displayText(model != nullptr ? model->highest : 0.0));
    case Concern::FewReads:
        return Tr::tr("Its %1 reads are fewer than the laboratory’s minimum.")
            .arg(io::displayText(io::cellOf(library.totalReads)));
    case Concern::NoNegativeControl:
        return library.lot.isEmpty() && library.protocol.isEmpty()
                   ? Tr::tr("The run has no usable negative control.")
                   : Tr::tr("The run has no usable negative control of its reagent lot and protocol.");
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
        reasons << sentenceFor(reason, library, result.modelOf(sample));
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
    for (const Concern concern :
         {Concern::NoNegativeControl, Concern::FewBlanks, Concern::DirtyBlank, Concern::BlankHoldsFinding,
          Concern::NoPositiveControl, Concern::PositiveControlFailed}) {
        if (!samplesWith(result, concern).isEmpty()) {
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
    if (result.options.laboratory.positiveControl.empty()) {
        return {"ok",
                result.givenModels().empty() ? Tr::tr("Blanks used as the background, positive control not checked")
                                             : Tr::tr("Blanks clean, positive control not checked"),
                io::Tone::Muted};
    }
    return {"ok", Tr::tr("Controls passed"), io::Tone::Good};
}

QString backgroundTitle(const AppliedModel& applied) {
    const Model& model = *applied.model;
    QStringList parts{modelTitle(model), model.identity.workflow.protocol};
    if (applied.ownBlanks) {
        parts.prepend(Tr::tr("%n blank(s), scaled by %1", nullptr, static_cast<int>(model.libraries.size()))
                          .arg(scaleName(model.options.covariate)));
    } else {
        parts << (parts.front().isEmpty() ? Tr::tr("unnamed model of %1") : Tr::tr("trained %1"))
                     .arg(io::dateText(model.identity.trained.toLocalTime().date()));
    }
    parts.removeAll(QString());
    return parts.join(", ");
}

QString backgroundTitle(const RunResult& result) {
    QStringList titles;
    for (const AppliedModel* applied : modelsInUse(result)) {
        titles << backgroundTitle(*applied);
    }
    return titles.isEmpty() ? Tr::tr("No model and no blanks") : titles.join("; ");
}

io::Term checksTerm(const RunResult& result) {
    if (result.givenModels().empty()) {
        return {"no_model", Tr::tr("No model"), io::Tone::Muted};
    }
    const std::vector<Check> checks = checksInUse(result);
    QStringList parts;
    for (const Concern concern : {Concern::NoModel, Concern::DoubtfulInput}) {
        if (!samplesWith(result, concern).isEmpty()) {
            parts << io::termOf(concern).label;
        }
    }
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
    const std::vector<Check> checks = checksInUse(result);
    QStringList sentences;
    if (result.models.empty()) {
        sentences << Tr::tr("With no model and no negative control, only the other patients can explain a finding.");
    }
    if (const QStringList names = samplesWith(result, Concern::NoModel); !names.isEmpty()) {
        sentences << Tr::tr("No model fits: %1.").arg(io::someOf(names));
    }
    if (const QStringList names =
            samplesWith(result, Concern::DoubtfulInput) + samplesWith(result, Concern::LacksBackground);
        !names.isEmpty()) {
        sentences << Tr::tr("These hold too little background for their concentration, which was not believed: %1.")
                         .arg(io::someOf(names));
    }
    for (const Check& check : checks) {
        if (const auto& acceptance = result.options.acceptance; acceptance && check.outcome == CheckOutcome::Accepted) {
            sentences << Tr::tr("%1 accepted lot %2 in place of the model’s %3 (%4).")
                             .arg(acceptance->person, check.run.join(", "), check.model, acceptance->reason);
        }
    }
    if (const QStringList unchecked = uncheckedItems(checks); !unchecked.isEmpty()) {
        sentences << Tr::tr("Not checked, because not stated: %1.").arg(unchecked.join(", "));
    }
    return sentences.join(' ');
}

} // namespace decant::background
