#include "core/background/results/blank_evidence.h"

#include "core/background/filtering/run_blanks.h"
#include "core/background/filtering/run_context.h"
#include "core/background/model/model_wording.h"

#include <algorithm>
#include <iterator>

namespace decant::background {
namespace {

constexpr qint64 fewestTellingReads = 10;
constexpr double likeLevel = 3;

std::vector<int> blanksServing(const RunResult& result, const std::vector<int>& batch, const BlankMatch& match,
                               int sample) {
    std::vector<int> blanks;
    std::copy_if(batch.begin(), batch.end(), std::back_inserter(blanks), [&](int blank) {
        return hasProfile(result.run.libraries[blank]) &&
               match.serves(result.run.libraries[blank], result.run.libraries[sample]);
    });
    return blanks;
}

/// The blank with the most reads of a taxon, of those that `counts`.
std::optional<std::pair<int, const Finding*>> fullestBlank(const RunResult& result, const std::vector<int>& blanks,
                                                           int taxon, bool (*counts)(const Finding&)) {
    std::optional<std::pair<int, const Finding*>> fullest;
    for (const int blank : blanks) {
        const Finding* held = findingIn(result.samples[blank], taxon);
        if (held != nullptr && counts(*held) && (!fullest || held->reads > fullest->second->reads)) {
            fullest = {blank, held};
        }
    }
    return fullest;
}

/// The reads that a sample would have of a taxon, at the blanks' mean level.
double readsAtBlankLevel(const RunResult& result, const std::vector<int>& blanks, int sample, int taxon) {
    const bool scalable = std::all_of(blanks.begin(), blanks.end(), [&](int blank) {
        return covariateOf(result.run.libraries[blank], result.covariateOf(sample)).has_value();
    });
    const auto reach = [&](const io::Library& library) {
        return static_cast<double>(library.totalReads.value()) /
               covariateOf(library, scalable ? result.covariateOf(sample) : Covariate::None).value();
    };
    double reads = 0;
    double reachOfAll = 0;
    for (const int blank : blanks) {
        reads += static_cast<double>(readsOf(result.run.libraries[blank], taxon));
        reachOfAll += reach(result.run.libraries[blank]);
    }
    return reads * std::min(reach(result.run.libraries[sample]) / reachOfAll, likeLevel);
}

/// How many of the libraries hold each taxon.
std::vector<int> holdersAmong(const RunResult& result, const std::vector<int>& libraries) {
    std::vector<int> holders(result.run.taxa.size());
    for (const int index : libraries) {
        for (const Finding& finding : result.samples[index].findings) {
            ++holders[finding.taxon];
        }
    }
    return holders;
}

void compareWithBlanks(RunResult& result, int sample, Finding& finding, const std::vector<int>& blanks,
                       bool inMostPatients) {
    const auto fullest = fullestBlank(result, blanks, finding.taxon, exceedsBackground);
    if (!fullest) {
        return;
    }
    const auto& [blank, held] = *fullest;
    const double scaled = readsAtBlankLevel(result, blanks, sample, finding.taxon);
    double expected = scaled;
    if (held->reads >= fewestTellingReads) {
        const double atItsRpm = static_cast<double>(finding.reads) * held->rpm.value() / finding.rpm.value();
        expected = std::max(expected, std::min(static_cast<double>(held->reads), atItsRpm));
    }
    const auto holders = std::count_if(blanks.begin(), blanks.end(),
                                       [&](int other) { return findingIn(result.samples[other], finding.taxon); });
    const auto reads = static_cast<double>(finding.reads);
    if (reads < clearExcess * expected) {
        explain(finding, {Cause::NegativeControl, blank},
                inMostPatients && 2 * holders >= std::ssize(blanks) && reads <= likeLevel * scaled);
    }
}

/// A reagent's taxon is in the other patients too. One that only this patient shares with the blanks may have leaked
/// into them, so they do not make it background.
void doubtBlanks(const RunResult& result, Finding& finding, const std::vector<int>& blanks) {
    const qint64 telling = finding.tier == Tier::None ? result.options.laboratory.dirtyBlankReads : fewestTellingReads;
    if (finding.reads < telling) {
        return;
    }
    if (const auto fullest = fullestBlank(result, blanks, finding.taxon, [](const Finding&) { return true; })) {
        finding.result = TestResult::Indeterminate;
        finding.explanation = {Cause::NegativeControl, fullest->first};
    }
}

} // namespace

bool exceedsBackground(const Finding& finding) {
    if (finding.call == Call::Unscored) {
        return finding.explanation.cause != Cause::ControlOrganism &&
               (!finding.fit || finding.tier == Tier::NeverBackground);
    }
    return finding.survives() && finding.grounds != Grounds::NoRegression && finding.z.value_or(zLimit + 1) > zLimit &&
           finding.explanation.cause != Cause::ControlOrganism;
}

void explainByBlanks(RunResult& result, const std::vector<int>& batch) {
    constexpr int fewestPatients = 4;
    const BlankMatch match(result.run);
    const std::vector<int> patients = scoredPatientsIn(result, batch);
    const std::vector<int> holders = holdersAmong(result, patients);
    const auto count = std::ssize(patients);
    for (const int sample : patients) {
        const std::vector<int> blanks = blanksServing(result, batch, match, sample);
        for (Finding& finding : result.samples[sample].findings) {
            const int held = holders[finding.taxon];
            if (isOpenToExplanation(finding)) {
                compareWithBlanks(result, sample, finding, blanks, held >= fewestPatients && 2 * held >= count);
            } else if (finding.basis == Basis::Blanks && finding.result == TestResult::NotDetected &&
                       finding.explanation.cause == Cause::Background && count >= fewestPatients &&
                       4 * (held - 1) < count - 1) {
                doubtBlanks(result, finding, blanks);
            }
        }
    }
}

void noteFindingsInBlanks(RunResult& result, const std::vector<int>& batch) {
    const BlankMatch match(result.run);
    for (const int index : scoredPatientsIn(result, batch)) {
        SampleResult& sample = result.samples[index];
        const std::vector<int> blanks = blanksServing(result, batch, match, index);
        for (const Finding& finding : sample.findings) {
            if (finding.result == TestResult::NotDetected) {
                continue;
            }
            std::optional<int> blank;
            if (finding.explanation.cause == Cause::NegativeControl) {
                blank = finding.explanation.source;
            } else if (const auto fullest = fullestBlank(result, blanks, finding.taxon, exceedsBackground);
                       fullest && fullest->second->reads >=
                                      (finding.basis == Basis::Blanks ? fewestTellingReads : defaultReadThreshold)) {
                blank = fullest->first;
            }
            if (blank) {
                const io::Library& control = result.run.libraries[*blank];
                sample.add({Concern::BlankHoldsFinding,
                            control.name,
                            {displayName(result.run.taxa[finding.taxon])},
                            finding.rpm.value() / rpmOf(readsOf(control, finding.taxon), control)});
            }
        }
    }
}

} // namespace decant::background
