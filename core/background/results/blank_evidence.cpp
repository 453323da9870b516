#include "core/background/results/blank_evidence.h"

#include "core/background/filtering/run_blanks.h"
#include "core/background/filtering/run_context.h"
#include "core/background/model/model_wording.h"
#include "core/background/results/other_patients.h"
#include "core/background/training/fitting.h"

#include <algorithm>
#include <iterator>
#include <map>

namespace decant::background {
namespace {

constexpr qint64 fewestTellingReads = 10;
constexpr double likeLevel = 3;
constexpr int fewestTellingPatients = 3;
constexpr double readsMissedByChance = 2;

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

bool mostPatientsHold(OtherPatients& others, int sample, int taxon) {
    return others.count() >= fewestTellingPatients && 2 * others.holders(sample, taxon) >= others.count();
}

/// The reads that half of the other patients reach, unless the finding clearly exceeds them.
std::optional<double> readsOfMostPatients(OtherPatients& others, int sample, const Finding& finding) {
    if (!mostPatientsHold(others, sample, finding.taxon)) {
        return std::nullopt;
    }
    const double usual = others.readsReachedBy(0.5, sample, finding).value_or(0);
    return static_cast<double>(finding.reads) < clearExcess * usual ? std::optional(usual) : std::nullopt;
}

void compareWithBlanks(RunResult& result, int sample, Finding& finding, const std::vector<int>& blanks,
                       OtherPatients& others) {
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
    const auto reads = static_cast<double>(finding.reads);
    if (reads >= clearExcess * expected) {
        return;
    }
    const auto blanksWith = [&](qint64 fewest) {
        return std::count_if(blanks.begin(), blanks.end(),
                             [&](int other) { return readsOf(result.run.libraries[other], finding.taxon) >= fewest; });
    };
    // Carry-over can fill a blank or two, and index hopping put a few reads into every library.
    const bool runWide = blanksWith(fewestTellingReads) >= fewestSoundBlanks
                             ? mostPatientsHold(others, sample, finding.taxon)
                             : readsOfMostPatients(others, sample, finding).has_value();
    explain(finding, {Cause::NegativeControl, blank},
            runWide && 2 * blanksWith(1) >= std::ssize(blanks) && reads <= likeLevel * scaled);
}

/// A reagent's taxon is in the other patients too. One that they lack may have reached the blanks by carry-over from a
/// true positive, so the blanks do not make it background. The fewer blanks hold it, the more patients must.
void doubtBlanks(const RunResult& result, int sample, Finding& finding, const std::vector<int>& blanks,
                 OtherPatients& others) {
    const bool watched = finding.tier != Tier::None;
    if (finding.reads < (watched ? fewestTellingReads : result.options.laboratory.dirtyBlankReads)) {
        return;
    }
    const bool inFewBlanks = result.modelOf(sample)->taxa[finding.fit.value()].occurrences < fewestSoundBlanks;
    const std::optional<double> usual = others.readsReachedBy(inFewBlanks ? 0.5 : 0.25, sample, finding);
    if (usual ? static_cast<double>(finding.reads) < clearExcess * *usual : !(watched && inFewBlanks)) {
        return;
    }
    if (const auto fullest = fullestBlank(result, blanks, finding.taxon, [](const Finding&) { return true; })) {
        finding.result = TestResult::Indeterminate;
        finding.explanation = {Cause::NegativeControl, fullest->first};
    }
}

double reachOfBlanks(const Model& model) {
    double reach = 0;
    for (const int blank : model.libraries) {
        reach += readsPerRpm(model.load, exposureOf(model.series.libraries[blank], model.options.covariate));
    }
    return reach;
}

/// Few or shallow blanks can miss a contaminant, or put it too low. Most patients then show its level, unless the
/// blanks rule that level out, as they do in an outbreak. `blanksOverSample` is their reach over the sample's.
void compareWithMostPatients(const Model& model, int sample, Finding& finding, double blanksOverSample,
                             OtherPatients& others) {
    const std::optional<double> usual = readsOfMostPatients(others, sample, finding);
    if (!usual) {
        return;
    }
    double inBlanks = 0;
    for (const int blank : model.libraries) {
        inBlanks += finding.fit
                        ? static_cast<double>(readsOf(model.series.libraries[blank], model.taxa[*finding.fit].taxon))
                        : 0;
    }
    if (*usual * blanksOverSample <= likeLevel * (inBlanks + readsMissedByChance)) {
        explain(finding,
                {Cause::Community, finding.taxon, others.holders(sample, finding.taxon), static_cast<float>(*usual)},
                false);
    }
}

/// `samples` share their model and their blanks.
void explainGroupByBlanks(RunResult& result, const std::vector<int>& samples, const std::vector<int>& blanks) {
    OtherPatients others(result, samples);
    const Model* model = result.modelOf(samples.front());
    const bool ofBlanks = model != nullptr && model->kind == ModelKind::Blanks;
    const double blankReach = ofBlanks ? reachOfBlanks(*model) : 0;
    for (const int sample : samples) {
        const double blanksOverSample = blankReach / reachOf(result, sample);
        for (Finding& finding : result.samples[sample].findings) {
            if (isOpenToExplanation(finding)) {
                compareWithBlanks(result, sample, finding, blanks, others);
            } else if (ofBlanks && finding.result == TestResult::NotDetected &&
                       finding.explanation.cause == Cause::Background) {
                doubtBlanks(result, sample, finding, blanks, others);
            }
            if (ofBlanks && finding.isFirm()) {
                compareWithMostPatients(*model, sample, finding, blanksOverSample, others);
            }
        }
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
    const BlankMatch match(result.run);
    std::map<std::pair<int, std::vector<int>>, std::vector<int>> groups;
    for (const int sample : scoredPatientsIn(result, batch)) {
        groups[{result.samples[sample].model.value_or(-1), blanksServing(result, batch, match, sample)}].push_back(
            sample);
    }
    for (auto& [shared, samples] : groups) {
        std::sort(samples.begin(), samples.end());
        explainGroupByBlanks(result, samples, shared.second);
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
