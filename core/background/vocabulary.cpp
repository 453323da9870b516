#include "core/background/vocabulary.h"

#include "core/io/tr.h"

namespace decant::background {

using io::Tone;

std::span<const Word> wordsOf(Covariate) {
    static constexpr Word words[] = {
        {"concentration", QT_TRANSLATE_NOOP("Tr", "Library concentration")},
        {"input_mass", QT_TRANSLATE_NOOP("Tr", "Input mass")},
    };
    return words;
}

std::span<const Word> wordsOf(TaxonStatus) {
    static constexpr Word words[] = {
        {"regression", QT_TRANSLATE_NOOP("Tr", "Regression"), Tone::Good},
        {"not_normal", QT_TRANSLATE_NOOP("Tr", "Counts (not normal)"), Tone::Caution},
        {"no_trend", QT_TRANSLATE_NOOP("Tr", "Counts (no trend)"), Tone::Caution},
        {"rare", QT_TRANSLATE_NOOP("Tr", "Counts (rare)"), Tone::Muted},
    };
    return words;
}

std::span<const Word> wordsOf(Tier) {
    static constexpr Word words[] = {
        {"never_background", QT_TRANSLATE_NOOP("Tr", "Never background"), Tone::Alert},
        {"always_listed", QT_TRANSLATE_NOOP("Tr", "Always listed"), Tone::Caution},
        {"none", QT_TRANSLATE_NOOP("Tr", "Not on the watchlist"), Tone::Muted},
    };
    return words;
}

std::span<const Word> wordsOf(Method) {
    static constexpr Word words[] = {
        {"extended", QT_TRANSLATE_NOOP("Tr", "Extended")},
        {"published", QT_TRANSLATE_NOOP("Tr", "Published")},
    };
    return words;
}

std::span<const Word> wordsOf(Basis) {
    static constexpr Word words[] = {
        {"regression", QT_TRANSLATE_NOOP("Tr", "Regression")},
        {"counts", QT_TRANSLATE_NOOP("Tr", "Count model")},
        {"none", QT_TRANSLATE_NOOP("Tr", "None")},
    };
    return words;
}

std::span<const Word> wordsOf(Call) {
    static constexpr Word words[] = {
        {"background", QT_TRANSLATE_NOOP("Tr", "Background"), Tone::Muted},
        {"above_background", QT_TRANSLATE_NOOP("Tr", "Above background"), Tone::Alert},
        {"unmodelled", QT_TRANSLATE_NOOP("Tr", "Not modelled"), Tone::Alert},
        {"unscored", QT_TRANSLATE_NOOP("Tr", "Not scored"), Tone::Caution},
    };
    return words;
}

std::span<const Word> wordsOf(Grounds) {
    static constexpr Word words[] = {
        {"scored", QT_TRANSLATE_NOOP("Tr", "Scored")},
        {"never_seen", QT_TRANSLATE_NOOP("Tr", "Not in training")},
        {"never_background", QT_TRANSLATE_NOOP("Tr", "Never background")},
        {"no_regression", QT_TRANSLATE_NOOP("Tr", "No regression")},
        {"protein_only", QT_TRANSLATE_NOOP("Tr", "Protein match only")},
        {"invalid_sample", QT_TRANSLATE_NOOP("Tr", "Invalid sample")},
    };
    return words;
}

std::span<const Word> wordsOf(Flag) {
    static constexpr Word words[] = {
        {"low_reads", QT_TRANSLATE_NOOP("Tr", "few reads")},
        {"watchlist", QT_TRANSLATE_NOOP("Tr", "watchlist")},
        {"cross_talk", QT_TRANSLATE_NOOP("Tr", "cross-talk")},
        {"in_negative_control", QT_TRANSLATE_NOOP("Tr", "in blank")},
        {"extrapolated", QT_TRANSLATE_NOOP("Tr", "extrapolated")},
        {"run_wide", QT_TRANSLATE_NOOP("Tr", "run-wide")},
    };
    return words;
}

std::span<const Word> wordsOf(Section) {
    static constexpr Word words[] = {
        {"watchlist", QT_TRANSLATE_NOOP("Tr", "Watchlist")},
        {"other", QT_TRANSLATE_NOOP("Tr", "Other findings")},
        {"watchlist_in_background", QT_TRANSLATE_NOOP("Tr", "Watchlist within background")},
        {"run_wide", QT_TRANSLATE_NOOP("Tr", "Run-wide")},
        {"low_reads", QT_TRANSLATE_NOOP("Tr", "Under three reads")},
        {"background", QT_TRANSLATE_NOOP("Tr", "Background")},
        {"control", QT_TRANSLATE_NOOP("Tr", "Control organisms")},
    };
    return words;
}

std::span<const Word> wordsOf(SampleStatus) {
    static constexpr Word words[] = {
        {"ok", QT_TRANSLATE_NOOP("Tr", "OK"), Tone::Good},
        {"caution", QT_TRANSLATE_NOOP("Tr", "Caution"), Tone::Caution},
        {"invalid", QT_TRANSLATE_NOOP("Tr", "Invalid"), Tone::Alert},
    };
    return words;
}

std::span<const Word> wordsOf(Concern) {
    static constexpr Word words[] = {
        {"no_counts", QT_TRANSLATE_NOOP("Tr", "No counts")},
        {"not_in_sheet", QT_TRANSLATE_NOOP("Tr", "Not in the sample sheet")},
        {"no_total", QT_TRANSLATE_NOOP("Tr", "No total reads")},
        {"no_covariate", QT_TRANSLATE_NOOP("Tr", "Not quantified")},
        {"no_internal_control", QT_TRANSLATE_NOOP("Tr", "No internal control")},
        {"below_range", QT_TRANSLATE_NOOP("Tr", "Below the training range")},
        {"above_range", QT_TRANSLATE_NOOP("Tr", "Above the training range")},
        {"few_reads", QT_TRANSLATE_NOOP("Tr", "Few reads")},
        {"no_negative_control", QT_TRANSLATE_NOOP("Tr", "No negative control")},
        {"no_positive_control", QT_TRANSLATE_NOOP("Tr", "No positive control")},
        {"positive_control_failed", QT_TRANSLATE_NOOP("Tr", "Positive control failed")},
        {"dirty_blank", QT_TRANSLATE_NOOP("Tr", "Dirty blank")},
        {"drift", QT_TRANSLATE_NOOP("Tr", "Drift")},
    };
    return words;
}

std::span<const Word> wordsOf(CheckedItem) {
    static constexpr Word words[] = {
        {"lot", QT_TRANSLATE_NOOP("Tr", "Reagent lot")},
        {"protocol", QT_TRANSLATE_NOOP("Tr", "Protocol")},
        {"classifier", QT_TRANSLATE_NOOP("Tr", "Classifier")},
        {"database", QT_TRANSLATE_NOOP("Tr", "Database")},
        {"unit", QT_TRANSLATE_NOOP("Tr", "Unit")},
        {"denominator", QT_TRANSLATE_NOOP("Tr", "Source of total reads")},
        {"rank", QT_TRANSLATE_NOOP("Tr", "Rank")},
    };
    return words;
}

std::span<const Word> wordsOf(CheckOutcome) {
    static constexpr Word words[] = {
        {"matches", QT_TRANSLATE_NOOP("Tr", "Matches"), Tone::Good},
        {"not_checked", QT_TRANSLATE_NOOP("Tr", "Not checked"), Tone::Muted},
        {"accepted", QT_TRANSLATE_NOOP("Tr", "Differs, accepted"), Tone::Caution},
        {"differs", QT_TRANSLATE_NOOP("Tr", "Differs"), Tone::Alert},
    };
    return words;
}

std::span<const Word> wordsOf(DriftVerdict) {
    static constexpr Word words[] = {
        {"stable", QT_TRANSLATE_NOOP("Tr", "Stable"), Tone::Good},
        {"drifted", QT_TRANSLATE_NOOP("Tr", "Drifted"), Tone::Alert},
        {"undecided", QT_TRANSLATE_NOOP("Tr", "Undecided"), Tone::Muted},
    };
    return words;
}

std::span<const Word> wordsOf(DriftGrounds) {
    static constexpr Word words[] = {
        {"tested", QT_TRANSLATE_NOOP("Tr", "Tested")},
        {"too_few_controls", QT_TRANSLATE_NOOP("Tr", "Too few controls")},
        {"too_few_peers", QT_TRANSLATE_NOOP("Tr", "Too few training libraries")},
    };
    return words;
}

std::span<const Word> wordsOf(io::LibraryType) {
    static constexpr Word words[] = {
        {"unstated", QT_TRANSLATE_NOOP("Tr", "Sample")},
        {"sample", QT_TRANSLATE_NOOP("Tr", "Sample")},
        {"negative_control", QT_TRANSLATE_NOOP("Tr", "Negative control")},
        {"positive_control", QT_TRANSLATE_NOOP("Tr", "Positive control")},
    };
    return words;
}

std::span<const Word> wordsOf(DecontamMethod) {
    static constexpr Word words[] = {
        {"auto", QT_TRANSLATE_NOOP("Tr", "Automatic")},
        {"frequency", QT_TRANSLATE_NOOP("Tr", "Frequency")},
        {"prevalence", QT_TRANSLATE_NOOP("Tr", "Prevalence")},
        {"combined", QT_TRANSLATE_NOOP("Tr", "Combined")},
        {"minimum", QT_TRANSLATE_NOOP("Tr", "Minimum")},
        {"either", QT_TRANSLATE_NOOP("Tr", "Either")},
        {"both", QT_TRANSLATE_NOOP("Tr", "Both")},
    };
    return words;
}

std::span<const Word> wordsOf(Agreement) {
    static constexpr Word words[] = {
        {"tp", QT_TRANSLATE_NOOP("Tr", "True positive"), Tone::Good},
        {"fp", QT_TRANSLATE_NOOP("Tr", "False positive"), Tone::Caution},
        {"tn", QT_TRANSLATE_NOOP("Tr", "True negative"), Tone::Good},
        {"fn", QT_TRANSLATE_NOOP("Tr", "False negative"), Tone::Alert},
        {"excluded", QT_TRANSLATE_NOOP("Tr", "Excluded"), Tone::Muted},
    };
    return words;
}

io::Term termOf(const Word& word) {
    return {QString::fromLatin1(word.key), Tr::tr(word.label), word.tone};
}

void requireIntact(bool intact, const QString& path) {
    if (!intact) {
        throw io::InputError({path,
                              {},
                              Tr::tr("The parts of this file do not fit together."),
                              Tr::tr("Restore it from a backup, or make it again from its inputs.")});
    }
}

} // namespace decant::background
