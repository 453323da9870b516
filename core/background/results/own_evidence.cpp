#include "core/background/results/own_evidence.h"

#include "core/background/filtering/control_organism.h"
#include "core/numerics/parallel.h"

#include <QHash>

#include <algorithm>
#include <array>
#include <limits>

namespace decant::background {
namespace {

constexpr qint64 fewestShadowingReads = 1000;
constexpr qint64 genusShadowRatio = 100;
constexpr qint64 familyShadowRatio = 1000;

constexpr qint64 mostStrayReads = 2;
constexpr qint64 largestStrayCell = 60;
constexpr qint64 doubtfulStrayMultiple = 4;
constexpr qint64 largestDoubtfulStray = 90;
constexpr int fewestStrays = 3;

int countOf(qint64 reads) {
    return static_cast<int>(std::min<qint64>(reads, std::numeric_limits<int>::max()));
}

void settle(Finding& finding, TestResult result, Cause cause) {
    finding.result = result;
    finding.explanation = {cause};
}

void explainByBackground(Finding& finding) {
    const bool firstTier = finding.tier == Tier::NeverBackground;
    if (finding.call == Call::Unscored) {
        settle(finding, firstTier ? TestResult::Indeterminate : TestResult::Invalid, Cause::Unscored);
    } else if (finding.explanation.cause == Cause::DoubtfulInput) {
        finding.result = TestResult::Indeterminate;
    } else if (finding.z && *finding.z <= zLimit) {
        settle(finding, firstTier ? TestResult::Indeterminate : TestResult::NotDetected, Cause::Background);
    } else if ((firstTier || finding.basis == Basis::Blanks) &&
               static_cast<double>(finding.reads) < clearExcess * finding.expectedReads()) {
        // Patients vary more than blanks do.
        settle(finding, TestResult::Indeterminate, Cause::NearBackground);
    }
}

void explainByRelatives(SampleResult& sample, const std::vector<Kin>& kin) {
    QHash<int, const Finding*> strongest;
    for (const Finding& finding : sample.findings) {
        for (const int group : {kin[finding.taxon].genus, kin[finding.taxon].family}) {
            if (group >= 0 && finding.reads >= fewestShadowingReads) {
                const Finding*& top = strongest[group];
                top = top == nullptr || finding.reads > top->reads ? &finding : top;
            }
        }
    }
    for (Finding& finding : sample.findings) {
        if (!isOpenToExplanation(finding)) {
            continue;
        }
        for (const auto& [group, ratio] : {std::pair(kin[finding.taxon].genus, genusShadowRatio),
                                           std::pair(kin[finding.taxon].family, familyShadowRatio)}) {
            if (const Finding* top = strongest.value(group); top != nullptr && top->reads / ratio >= finding.reads) {
                explain(finding, {Cause::Relative, top->taxon, countOf(top->reads)}, finding.reads < weakReads);
            }
        }
    }
}

/// The reads of stray taxa follow a power law: among n of one or two reads, about one has n reads by chance. Viruses
/// are counted apart from cells.
void explainByStrays(SampleResult& sample, const io::Cohort& run) {
    const auto kindOf = [&](const Finding& finding) {
        return run.taxa[finding.taxon].organismClass == io::OrganismClass::Virus ? 1 : 0;
    };
    std::array<int, 2> strays{};
    for (const Finding& finding : sample.findings) {
        strays.at(kindOf(finding)) += finding.survives() && finding.grounds != Grounds::NoRegression &&
                                              finding.reads <= mostStrayReads && finding.tier == Tier::None
                                          ? 1
                                          : 0;
    }
    for (Finding& finding : sample.findings) {
        const int count = strays.at(kindOf(finding));
        if (!finding.survives() || count < fewestStrays || finding.tier == Tier::NeverBackground ||
            finding.result == TestResult::NotDetected) {
            continue;
        }
        const Explanation explanation{.cause = Cause::Strays, .count = count};
        if (finding.reads == 1) {
            finding.result = TestResult::NotDetected;
            finding.explanation = explanation;
        } else if (finding.reads <= std::min<qint64>(count, largestStrayCell)) {
            explain(finding, explanation, true);
        } else if (finding.tier == Tier::None &&
                   finding.reads <= std::min(doubtfulStrayMultiple * count, largestDoubtfulStray)) {
            explain(finding, explanation, false);
        }
    }
}

} // namespace

void explainWithinLibraries(RunResult& result, const std::vector<Kin>& kin) {
    const LabSettings& laboratory = result.options.laboratory;
    std::optional<ControlOrganism> control;
    std::vector<bool> isControlTaxon(result.run.taxa.size());
    if (laboratory.internalControl) {
        control.emplace(*laboratory.internalControl, laboratory.watchlist);
        for (std::size_t i = 0; i < isControlTaxon.size(); ++i) {
            isControlTaxon[i] = control->isIn(result.run.taxa[i], {});
        }
    }
    numerics::inParallel(static_cast<int>(result.samples.size()), [&](int index) {
        SampleResult& sample = result.samples[index];
        for (Finding& finding : sample.findings) {
            const io::Taxon& taxon = result.run.taxa[finding.taxon];
            const io::Detection& detection = result.run.libraries[index].detections[finding.detection];
            explainByBackground(finding);
            if (control && (isControlTaxon[finding.taxon] || !detection.strains.empty()) &&
                control->accountsFor(taxon, detection, finding.tier)) {
                settle(finding, TestResult::NotDetected, Cause::ControlOrganism);
            }
            if (const qint64 threshold = laboratory.thresholdFor(taxon.organismClass); finding.reads < threshold) {
                explain(finding, {.cause = Cause::FewReads, .count = countOf(threshold)}, true);
            }
        }
        if (result.options.method == Method::Extended) {
            explainByRelatives(sample, kin);
            explainByStrays(sample, result.run);
        }
    });
}

} // namespace decant::background
