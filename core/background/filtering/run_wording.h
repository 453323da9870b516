#pragma once

#include "core/background/filtering/run_result.h"

namespace decant::background {

/// Why a finding got its call, and what its flags mean, in plain sentences.
[[nodiscard]] QString reasonFor(const Finding& finding, const RunResult& result);

/// A finding's call as people read it: it says why one is not modelled, and is calmer where the evidence is weak.
[[nodiscard]] io::Term plainCallOf(const Finding& finding);

/// A finding's flags: their keys joined by commas, and their labels.
[[nodiscard]] io::Term flagsOf(const Finding& finding);

[[nodiscard]] QString sentenceFor(const QualityReason& reason, const io::Library& library, const Model& model);

/// Why a sample is invalid or calls for caution, one sentence for each reason.
[[nodiscard]] QStringList qualityReasons(const RunResult& result, int sample);

/// The strains that were rolled up into a detection, each with its reads.
[[nodiscard]] QString strainsOf(const io::Detection& detection);

/// What was found of the run's controls, in a few words.
[[nodiscard]] io::Term controlsSummary(const RunResult& result);

/// How the run fits its model, in a few words.
[[nodiscard]] io::Term checksTerm(const std::vector<Check>& checks);

/// What was not checked against the model, and any lot that was accepted, in sentences. Empty if all matches.
[[nodiscard]] QString checksSummary(const RunResult& result);

} // namespace decant::background
