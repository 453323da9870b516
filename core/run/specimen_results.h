#pragma once

#include "core/review/analysis_file.h"
#include "core/run/run_review.h"
#include "core/specimen/specimen_result.h"
#include "core/specimen/specimens.h"

namespace decant::run {

/// That of the library which fared worst. Tables and PDFs all use its words.
[[nodiscard]] specimen::Quality qualityOf(const background::RunResult& result, const std::vector<int>& libraries);

/// What a report of these libraries would say now. Names are scientific, and it has no words of doubt or concern.
[[nodiscard]] specimen::Conclusion conclusionOf(const ReviewedRun& run, const std::vector<int>& libraries);

/// The answer of conclusionOf, at less cost.
[[nodiscard]] specimen::Answer answerFor(const ReviewedRun& run, const std::vector<int>& libraries);

/// What a signature of the specimen would cover now.
[[nodiscard]] specimen::ReportContent contentOf(const ReviewedRun& run, const specimen::Specimen& specimen);

/// The result of a patient's specimen, in the user's language. One that is signed says what was signed.
[[nodiscard]] specimen::SpecimenResult specimenResult(const ReviewedRun& run, const specimen::Specimen& specimen,
                                                      const review::AnalysisFile& origin);

/// Those of all the run's patients.
[[nodiscard]] std::vector<specimen::SpecimenResult> specimenResults(const ReviewedRun& run,
                                                                    const review::AnalysisFile& origin);

} // namespace decant::run
