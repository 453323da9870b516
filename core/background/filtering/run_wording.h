#pragma once

#include "core/background/results/reasons.h"

namespace decant::background {

/// A finding's flags: their keys joined by commas, and their labels.
[[nodiscard]] io::Term flagsOf(const Finding& finding);

/// `model` may be null.
[[nodiscard]] QString sentenceFor(const QualityReason& reason, const io::Library& library, const Model* model);

/// Why a sample is invalid or calls for caution, one sentence for each reason.
[[nodiscard]] QStringList qualityReasons(const RunResult& result, int sample);

/// The strains that were rolled up into a detection, each with its reads.
[[nodiscard]] QString strainsOf(const io::Detection& detection);

/// What was found of the run's controls, in a few words.
[[nodiscard]] io::Term controlsSummary(const RunResult& result);

/// Such as "Lab A, lot 12, DNA, trained 3 May 2026" or "19 blanks, scaled by the spike-in".
[[nodiscard]] QString backgroundTitle(const AppliedModel& applied);

/// The same for all that a run used.
[[nodiscard]] QString backgroundTitle(const RunResult& result);

/// How the run fits its models, in a few words.
[[nodiscard]] io::Term checksTerm(const RunResult& result);

/// What does not fit the models or was not checked, and any lot that was accepted, in sentences. Empty if all matches.
[[nodiscard]] QString checksSummary(const RunResult& result);

} // namespace decant::background
