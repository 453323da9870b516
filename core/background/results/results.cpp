#include "core/background/results/results.h"

#include "core/background/results/blank_evidence.h"
#include "core/background/results/communities.h"
#include "core/background/results/leaks.h"
#include "core/background/results/own_evidence.h"

#include <algorithm>

namespace decant::background {
namespace {

Section sectionOf(const Finding& finding) {
    const bool watched = finding.tier != Tier::None;
    if (finding.result != TestResult::NotDetected) {
        if (finding.result == TestResult::Invalid && !watched && finding.has(Flag::LowReads)) {
            return Section::LowReads;
        }
        return watched ? Section::Watchlist : Section::Other;
    }
    switch (finding.explanation.cause) {
    case Cause::ControlOrganism:
        return Section::ControlOrganism;
    case Cause::Community:
    case Cause::NegativeControl:
        return Section::RunWide;
    case Cause::Leak:
    case Cause::Relative:
        return Section::Shadow;
    case Cause::FewReads:
    case Cause::Strays:
        return watched ? Section::WatchlistInBackground : Section::LowReads;
    default:
        return watched ? Section::WatchlistInBackground : Section::Background;
    }
}

/// A finding that is listed only because the concentration is not believed shows nothing about the library.
bool hasStandingFinding(const SampleResult& sample) {
    return std::any_of(sample.findings.begin(), sample.findings.end(), [](const Finding& finding) {
        return !isFolded(finding.section) && finding.explanation.cause != Cause::DoubtfulInput;
    });
}

} // namespace

void decideResults(RunResult& result, const std::vector<std::vector<int>>& batches,
                   const numerics::Progress& progress) {
    const std::vector<Kin> kin = kinOfTaxa(result.run);
    explainWithinLibraries(result, kin);
    for (const std::vector<int>& batch : batches) {
        if (result.options.method == Method::Extended) {
            explainByBlanks(result, batch);
            explainByLeaks(result, batch);
            explainByCommunities(result, batch, kin);
        }
        progress.advance(1 / static_cast<double>(batches.size()));
    }
    for (const std::vector<int>& batch : batches) {
        noteFindingsInBlanks(result, batch);
    }
    for (SampleResult& sample : result.samples) {
        for (Finding& finding : sample.findings) {
            finding.section = sectionOf(finding);
        }
        sample.unproven = sample.has(Consequence::NoNegative);
        if (sample.unproven && !hasStandingFinding(sample)) {
            sample.status = SampleStatus::Invalid;
        }
        sample.result = strongestResultOf(sample);
    }
}

TestResult strongestResultOf(const SampleResult& sample) {
    if (sample.status == SampleStatus::Invalid) {
        return TestResult::Invalid;
    }
    for (const TestResult result : {TestResult::Detected, TestResult::Indeterminate}) {
        if (std::any_of(sample.findings.begin(), sample.findings.end(),
                        [result](const Finding& finding) { return finding.result == result; })) {
            return result;
        }
    }
    return TestResult::NotDetected;
}

} // namespace decant::background
