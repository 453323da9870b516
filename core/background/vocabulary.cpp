#include "core/background/vocabulary.h"

#include "core/io/tr.h"

namespace decant::background {

using io::Tone;

io::Word wordOf(Covariate value) {
    switch (value) {
    case Covariate::Concentration:
        return {"concentration", QT_TRANSLATE_NOOP("Tr", "Library concentration")};
    case Covariate::InputMass:
        return {"input_mass", QT_TRANSLATE_NOOP("Tr", "Input mass")};
    case Covariate::SpikeIn:
        return {"spike_in", QT_TRANSLATE_NOOP("Tr", "Total reads over spike-in reads")};
    case Covariate::None:
        return {"none", QT_TRANSLATE_NOOP("Tr", "Total reads alone")};
    }
    return {};
}

io::Word wordOf(TaxonStatus value) {
    switch (value) {
    case TaxonStatus::Regression:
        return {"regression", QT_TRANSLATE_NOOP("Tr", "Regression"), Tone::Good};
    case TaxonStatus::NotNormal:
        return {"not_normal", QT_TRANSLATE_NOOP("Tr", "Counts (uneven scatter)")};
    case TaxonStatus::NoTrend:
        return {"no_trend", QT_TRANSLATE_NOOP("Tr", "Counts (no trend)")};
    case TaxonStatus::Rare:
        return {"rare", QT_TRANSLATE_NOOP("Tr", "Counts (rare)"), Tone::Muted};
    }
    return {};
}

io::Word wordOf(Tier value) {
    switch (value) {
    case Tier::NeverBackground:
        return {"never_background", QT_TRANSLATE_NOOP("Tr", "Never background"), Tone::Alert};
    case Tier::AlwaysListed:
        return {"always_listed", QT_TRANSLATE_NOOP("Tr", "Always listed"), Tone::Caution};
    case Tier::None:
        return {"none", QT_TRANSLATE_NOOP("Tr", "Not on the watchlist"), Tone::Muted};
    }
    return {};
}

io::Word wordOf(Method value) {
    switch (value) {
    case Method::Extended:
        return {"extended", QT_TRANSLATE_NOOP("Tr", "Extended")};
    case Method::Published:
        return {"published", QT_TRANSLATE_NOOP("Tr", "Published")};
    }
    return {};
}

io::Word wordOf(Basis value) {
    switch (value) {
    case Basis::Regression:
        return {"regression", QT_TRANSLATE_NOOP("Tr", "Regression")};
    case Basis::Counts:
        return {"counts", QT_TRANSLATE_NOOP("Tr", "Count model")};
    case Basis::Blanks:
        return {"blanks", QT_TRANSLATE_NOOP("Tr", "Blanks")};
    case Basis::None:
        return {"none", QT_TRANSLATE_NOOP("Tr", "None")};
    }
    return {};
}

io::Word wordOf(Call value) {
    switch (value) {
    case Call::Background:
        return {"background", QT_TRANSLATE_NOOP("Tr", "Background"), Tone::Muted};
    case Call::AboveBackground:
        return {"above_background", QT_TRANSLATE_NOOP("Tr", "Above background"), Tone::Alert};
    case Call::Unmodelled:
        return {"unmodelled", QT_TRANSLATE_NOOP("Tr", "Not modelled"), Tone::Alert};
    case Call::Unscored:
        return {"unscored", QT_TRANSLATE_NOOP("Tr", "Not scored"), Tone::Caution};
    }
    return {};
}

io::Word wordOf(Grounds value) {
    switch (value) {
    case Grounds::Scored:
        return {"scored", QT_TRANSLATE_NOOP("Tr", "Scored")};
    case Grounds::NeverSeen:
        return {"never_seen", QT_TRANSLATE_NOOP("Tr", "Not in training")};
    case Grounds::NotInBlanks:
        return {"not_in_blanks", QT_TRANSLATE_NOOP("Tr", "Not in the blanks")};
    case Grounds::NoBackground:
        return {"no_background", QT_TRANSLATE_NOOP("Tr", "No model or blank")};
    case Grounds::NeverBackground:
        return {"never_background", QT_TRANSLATE_NOOP("Tr", "Never background")};
    case Grounds::NoRegression:
        return {"no_regression", QT_TRANSLATE_NOOP("Tr", "No regression")};
    case Grounds::ProteinOnly:
        return {"protein_only", QT_TRANSLATE_NOOP("Tr", "Protein match only")};
    case Grounds::InvalidSample:
        return {"invalid_sample", QT_TRANSLATE_NOOP("Tr", "Invalid sample")};
    }
    return {};
}

io::Word wordOf(Flag value) {
    switch (value) {
    case Flag::LowReads:
        return {"low_reads", QT_TRANSLATE_NOOP("Tr", "few reads")};
    case Flag::Watchlist:
        return {"watchlist", QT_TRANSLATE_NOOP("Tr", "watchlist")};
    case Flag::CrossTalk:
        return {"cross_talk", QT_TRANSLATE_NOOP("Tr", "cross-talk")};
    case Flag::InNegativeControl:
        return {"in_negative_control", QT_TRANSLATE_NOOP("Tr", "in blank")};
    case Flag::Extrapolated:
        return {"extrapolated", QT_TRANSLATE_NOOP("Tr", "extrapolated")};
    case Flag::RunWide:
        return {"run_wide", QT_TRANSLATE_NOOP("Tr", "run-wide")};
    }
    return {};
}

io::Word wordOf(Section value) {
    switch (value) {
    case Section::Watchlist:
        return {"watchlist", QT_TRANSLATE_NOOP("Tr", "Watchlist")};
    case Section::Other:
        return {"other", QT_TRANSLATE_NOOP("Tr", "Other findings")};
    case Section::WatchlistInBackground:
        return {"watchlist_in_background", QT_TRANSLATE_NOOP("Tr", "Watchlist, explained")};
    case Section::RunWide:
        return {"run_wide", QT_TRANSLATE_NOOP("Tr", "Common to the run")};
    case Section::Shadow:
        return {"shadow", QT_TRANSLATE_NOOP("Tr", "Shadows of strong positives")};
    case Section::LowReads:
        return {"low_reads", QT_TRANSLATE_NOOP("Tr", "Too few reads")};
    case Section::Background:
        return {"background", QT_TRANSLATE_NOOP("Tr", "Background")};
    case Section::ControlOrganism:
        return {"control", QT_TRANSLATE_NOOP("Tr", "Control organisms")};
    }
    return {};
}

io::Word wordOf(ModelKind value) {
    switch (value) {
    case ModelKind::Series:
        return {"series", QT_TRANSLATE_NOOP("Tr", "A dilution series")};
    case ModelKind::Blanks:
        return {"blanks", QT_TRANSLATE_NOOP("Tr", "Negative controls")};
    }
    return {};
}

io::Word wordOf(CarryOverSign value) {
    switch (value) {
    case CarryOverSign::None:
        return {"none"};
    case CarryOverSign::IgnoresDilution:
        return {"ignores_dilution", QT_TRANSLATE_NOOP("Tr", "The reads ignore the dilution."), Tone::Caution};
    case CarryOverSign::KeepsToOneRun:
        return {"one_run", QT_TRANSLATE_NOOP("Tr", "The reads keep to one run."), Tone::Caution};
    }
    return {};
}

io::Word wordOf(TestResult value) {
    switch (value) {
    case TestResult::Detected:
        return {"detected", QT_TRANSLATE_NOOP("Tr", "Detected"), Tone::Alert};
    case TestResult::Indeterminate:
        return {"indeterminate", QT_TRANSLATE_NOOP("Tr", "Indeterminate"), Tone::Caution};
    case TestResult::NotDetected:
        return {"not_detected", QT_TRANSLATE_NOOP("Tr", "Not detected"), Tone::Muted};
    case TestResult::Invalid:
        return {"invalid", QT_TRANSLATE_NOOP("Tr", "Invalid"), Tone::Alert};
    }
    return {};
}

io::Word wordOf(Cause value) {
    switch (value) {
    case Cause::None:
        return {"none", QT_TRANSLATE_NOOP("Tr", "Nothing")};
    case Cause::Background:
        return {"background", QT_TRANSLATE_NOOP("Tr", "Background")};
    case Cause::NearBackground:
        return {"near_background", QT_TRANSLATE_NOOP("Tr", "Near background")};
    case Cause::DoubtfulInput:
        return {"doubtful_concentration", QT_TRANSLATE_NOOP("Tr", "Doubtful concentration")};
    case Cause::NegativeControl:
        return {"negative_control", QT_TRANSLATE_NOOP("Tr", "In a blank")};
    case Cause::Leak:
        return {"leak", QT_TRANSLATE_NOOP("Tr", "Leak from another library")};
    case Cause::Relative:
        return {"relative", QT_TRANSLATE_NOOP("Tr", "Close relative")};
    case Cause::Community:
        return {"community", QT_TRANSLATE_NOOP("Tr", "Common to the run")};
    case Cause::FewReads:
        return {"few_reads", QT_TRANSLATE_NOOP("Tr", "Few reads")};
    case Cause::Strays:
        return {"strays", QT_TRANSLATE_NOOP("Tr", "Stray reads")};
    case Cause::ControlOrganism:
        return {"control_organism", QT_TRANSLATE_NOOP("Tr", "Internal control")};
    case Cause::Unscored:
        return {"unscored", QT_TRANSLATE_NOOP("Tr", "Not scored")};
    case Cause::Format1:
        return {"format_1", QT_TRANSLATE_NOOP("Tr", "Earlier rules")};
    }
    return {};
}

io::Word wordOf(SampleStatus value) {
    switch (value) {
    case SampleStatus::Ok:
        return {"ok", QT_TRANSLATE_NOOP("Tr", "OK"), Tone::Good};
    case SampleStatus::Caution:
        return {"caution", QT_TRANSLATE_NOOP("Tr", "Caution"), Tone::Caution};
    case SampleStatus::Invalid:
        return {"invalid", QT_TRANSLATE_NOOP("Tr", "Invalid"), Tone::Alert};
    }
    return {};
}

io::Word wordOf(Concern value) {
    switch (value) {
    case Concern::NoCounts:
        return {"no_counts", QT_TRANSLATE_NOOP("Tr", "No counts")};
    case Concern::NotInSheet:
        return {"not_in_sheet", QT_TRANSLATE_NOOP("Tr", "Not in the sample sheet")};
    case Concern::NoTotal:
        return {"no_total", QT_TRANSLATE_NOOP("Tr", "No total reads")};
    case Concern::NoCovariate:
        return {"no_covariate", QT_TRANSLATE_NOOP("Tr", "Not quantified")};
    case Concern::NoModel:
        return {"no_model", QT_TRANSLATE_NOOP("Tr", "No model fits")};
    case Concern::NoInternalControl:
        return {"no_internal_control", QT_TRANSLATE_NOOP("Tr", "No internal control")};
    case Concern::ShortReport:
        return {"short_report", QT_TRANSLATE_NOOP("Tr", "Report lacks most reads")};
    case Concern::LacksBackground:
        return {"lacks_background", QT_TRANSLATE_NOOP("Tr", "Lacks its background")};
    case Concern::NoSpikeIn:
        return {"no_spike_in", QT_TRANSLATE_NOOP("Tr", "No spike-in reads")};
    case Concern::DoubtfulInput:
        return {"doubtful_concentration", QT_TRANSLATE_NOOP("Tr", "Doubtful concentration")};
    case Concern::FewBlanks:
        return {"few_blanks", QT_TRANSLATE_NOOP("Tr", "Few blanks")};
    case Concern::BlankHoldsFinding:
        return {"blank_holds_finding", QT_TRANSLATE_NOOP("Tr", "A blank holds a finding")};
    case Concern::BelowRange:
        return {"below_range", QT_TRANSLATE_NOOP("Tr", "Below the training range")};
    case Concern::AboveRange:
        return {"above_range", QT_TRANSLATE_NOOP("Tr", "Above the training range")};
    case Concern::FewReads:
        return {"few_reads", QT_TRANSLATE_NOOP("Tr", "Few reads")};
    case Concern::NoNegativeControl:
        return {"no_negative_control", QT_TRANSLATE_NOOP("Tr", "No negative control")};
    case Concern::NoPositiveControl:
        return {"no_positive_control", QT_TRANSLATE_NOOP("Tr", "No positive control")};
    case Concern::PositiveControlFailed:
        return {"positive_control_failed", QT_TRANSLATE_NOOP("Tr", "Positive control failed")};
    case Concern::DirtyBlank:
        return {"dirty_blank", QT_TRANSLATE_NOOP("Tr", "Dirty blank")};
    case Concern::Drift:
        return {"drift", QT_TRANSLATE_NOOP("Tr", "Drift")};
    }
    return {};
}

io::Word wordOf(CheckedItem value) {
    switch (value) {
    case CheckedItem::Lot:
        return {"lot", QT_TRANSLATE_NOOP("Tr", "Reagent lot")};
    case CheckedItem::Protocol:
        return {"protocol", QT_TRANSLATE_NOOP("Tr", "Protocol")};
    case CheckedItem::Classifier:
        return {"classifier", QT_TRANSLATE_NOOP("Tr", "Classifier")};
    case CheckedItem::Database:
        return {"database", QT_TRANSLATE_NOOP("Tr", "Database")};
    case CheckedItem::Unit:
        return {"unit", QT_TRANSLATE_NOOP("Tr", "Unit")};
    case CheckedItem::Denominator:
        return {"denominator", QT_TRANSLATE_NOOP("Tr", "Source of total reads")};
    case CheckedItem::Rank:
        return {"rank", QT_TRANSLATE_NOOP("Tr", "Rank")};
    }
    return {};
}

io::Word wordOf(CheckOutcome value) {
    switch (value) {
    case CheckOutcome::Matches:
        return {"matches", QT_TRANSLATE_NOOP("Tr", "Matches"), Tone::Good};
    case CheckOutcome::NotChecked:
        return {"not_checked", QT_TRANSLATE_NOOP("Tr", "Not checked"), Tone::Muted};
    case CheckOutcome::Accepted:
        return {"accepted", QT_TRANSLATE_NOOP("Tr", "Differs, accepted"), Tone::Caution};
    case CheckOutcome::Differs:
        return {"differs", QT_TRANSLATE_NOOP("Tr", "Differs"), Tone::Alert};
    }
    return {};
}

io::Word wordOf(DriftVerdict value) {
    switch (value) {
    case DriftVerdict::Stable:
        return {"stable", QT_TRANSLATE_NOOP("Tr", "Stable"), Tone::Good};
    case DriftVerdict::Drifted:
        return {"drifted", QT_TRANSLATE_NOOP("Tr", "Drifted"), Tone::Alert};
    case DriftVerdict::Undecided:
        return {"undecided", QT_TRANSLATE_NOOP("Tr", "Undecided"), Tone::Muted};
    }
    return {};
}

io::Word wordOf(DriftGrounds value) {
    switch (value) {
    case DriftGrounds::Tested:
        return {"tested", QT_TRANSLATE_NOOP("Tr", "Tested")};
    case DriftGrounds::TooFewControls:
        return {"too_few_controls", QT_TRANSLATE_NOOP("Tr", "Too few controls")};
    case DriftGrounds::NoModel:
        return {"no_model", QT_TRANSLATE_NOOP("Tr", "No model")};
    case DriftGrounds::TooFewPeers:
        return {"too_few_peers", QT_TRANSLATE_NOOP("Tr", "Too few training libraries")};
    }
    return {};
}

io::Word wordOf(DecontamMethod value) {
    switch (value) {
    case DecontamMethod::Auto:
        return {"auto", QT_TRANSLATE_NOOP("Tr", "Automatic")};
    case DecontamMethod::Frequency:
        return {"frequency", QT_TRANSLATE_NOOP("Tr", "Frequency")};
    case DecontamMethod::Prevalence:
        return {"prevalence", QT_TRANSLATE_NOOP("Tr", "Prevalence")};
    case DecontamMethod::Combined:
        return {"combined", QT_TRANSLATE_NOOP("Tr", "Combined")};
    case DecontamMethod::Minimum:
        return {"minimum", QT_TRANSLATE_NOOP("Tr", "Minimum")};
    case DecontamMethod::Either:
        return {"either", QT_TRANSLATE_NOOP("Tr", "Either")};
    case DecontamMethod::Both:
        return {"both", QT_TRANSLATE_NOOP("Tr", "Both")};
    }
    return {};
}

} // namespace decant::background
