#include "core/background/filtering/run_context.h"

#include "core/numerics/parallel.h"

#include <algorithm>
#include <tuple>

namespace decant::background {
namespace {

constexpr qint64 crossTalkRatio = 1000;
constexpr double negativeControlRatio = 10;
constexpr double runWideShare = 0.25;
constexpr int fewestRunWideSamples = 4;

/// One taxon across a batch.
struct TaxonInBatch {
    qint64 mostReads = 0;
    int carriers = 0;  ///< The patient samples in which it survives.
    int topBlank = -1; ///< The negative control with its highest RPM.
    double topRpm = 0;
    double secondRpm = 0; ///< In any other.
};

std::vector<TaxonInBatch> surveyBatch(const RunResult& result, const std::vector<int>& batch) {
    std::vector<TaxonInBatch> taxa(result.run.taxa.size());
    for (const int index : batch) {
        const io::Library& library = result.run.libraries[index];
        for (const Finding& finding : result.samples[index].findings) {
            TaxonInBatch& taxon = taxa[finding.taxon];
            taxon.mostReads = std::max(taxon.mostReads, finding.reads);
            taxon.carriers += !isControl(library) && finding.survives() ? 1 : 0;
            if (library.type == io::LibraryType::NegativeControl && finding.rpm) {
                taxon.secondRpm = std::max(taxon.secondRpm, std::min(taxon.topRpm, *finding.rpm));
                taxon.topBlank = *finding.rpm > taxon.topRpm ? index : taxon.topBlank;
                taxon.topRpm = std::max(taxon.topRpm, *finding.rpm);
            }
        }
    }
    return taxa;
}

enum class ReadingPriority {
    Invalid,
    NeverBackground,
    AlwaysListed,
    OtherDetected,
    Indeterminate,
    NoFindings,
    Control
};

ReadingPriority urgencyOf(const Finding& finding) {
    if (!finding.isFirm()) {
        return isFolded(finding.section) ? ReadingPriority::NoFindings : ReadingPriority::Indeterminate;
    }
    if (finding.tier == Tier::None) {
        return ReadingPriority::OtherDetected;
    }
    return finding.tier == Tier::NeverBackground ? ReadingPriority::NeverBackground : ReadingPriority::AlwaysListed;
}

ReadingPriority urgencyOf(const SampleResult& sample, const io::Library& library) {
    if (isControl(library)) {
        return ReadingPriority::Control;
    }
    if (sample.status == SampleStatus::Invalid) {
        return ReadingPriority::Invalid;
    }
    return sample.findings.empty() ? ReadingPriority::NoFindings : urgencyOf(sample.findings.front());
}

} // namespace

std::vector<std::vector<int>> batchesOf(const io::Cohort& run) {
    QMap<QString, std::vector<int>> byRun;
    for (int i = 0; i < std::ssize(run.libraries); ++i) {
        byRun[run.libraries[i].run.simplified().toCaseFolded()].push_back(i);
    }
    const std::vector<int> unassigned = byRun.size() > 1 ? byRun.take({}) : std::vector<int>();
    std::vector<std::vector<int>> batches(byRun.cbegin(), byRun.cend());
    for (std::vector<int>& batch : batches) {
        batch.insert(batch.end(), unassigned.begin(), unassigned.end());
    }
    return batches;
}

void flagAgainstBatch(RunResult& result, const std::vector<int>& batch) {
    const std::vector<TaxonInBatch> taxa = surveyBatch(result, batch);
    const auto patients = static_cast<double>(scoredPatientsIn(result, batch).size());
    for (const int index : batch) {
        for (Finding& finding : result.samples[index].findings) {
            const TaxonInBatch& taxon = taxa[finding.taxon];
            const double blankRpm = taxon.topBlank == index ? taxon.secondRpm : taxon.topRpm;
            finding.set(Flag::CrossTalk, taxon.mostReads / crossTalkRatio >= finding.reads);
            finding.set(Flag::InNegativeControl, finding.rpm && *finding.rpm < negativeControlRatio * blankRpm);
            finding.set(Flag::RunWide, finding.survives() && taxon.carriers >= fewestRunWideSamples &&
                                           taxon.carriers >= runWideShare * patients);
        }
    }
}

std::vector<int> scoredPatientsIn(const RunResult& result, std::vector<int> batch) {
    std::erase_if(batch, [&](int index) {
        return isControl(result.run.libraries[index]) || result.samples[index].has(Consequence::NotScored);
    });
    return batch;
}

bool ofOnePatient(const io::Library& a, const io::Library& b) {
    const auto share = [](const QString& one, const QString& other) { return !one.isEmpty() && one == other; };
    return &a == &b || share(a.specimen.patientId, b.specimen.patientId) || share(a.specimen.id, b.specimen.id);
}

std::vector<int> samplesByUrgency(const RunResult& result) {
    std::vector<std::pair<ReadingPriority, int>> ranked;
    ranked.reserve(result.samples.size());
    for (int i = 0; i < std::ssize(result.samples); ++i) {
        ranked.emplace_back(urgencyOf(result.samples[i], result.run.libraries[i]), i);
    }
    std::sort(ranked.begin(), ranked.end());
    std::vector<int> order(ranked.size());
    std::transform(ranked.begin(), ranked.end(), order.begin(), [](const auto& entry) { return entry.second; });
    return order;
}

void orderFindings(RunResult& result) {
    numerics::inParallel(static_cast<int>(result.samples.size()), [&](int index) {
        std::vector<Finding>& findings = result.samples[index].findings;
        std::vector<std::tuple<ReadingPriority, Section, Tier, double, int>> ranks;
        ranks.reserve(findings.size());
        for (const Finding& finding : findings) {
            ranks.emplace_back(urgencyOf(finding), finding.section, finding.tier,
                               finding.expectedReads() - static_cast<double>(finding.reads), ranks.size());
        }
        std::sort(ranks.begin(), ranks.end());
        std::vector<Finding> ordered;
        ordered.reserve(findings.size());
        for (const auto& rank : ranks) {
            ordered.push_back(findings[std::get<int>(rank)]);
        }
        findings = std::move(ordered);
    });
}

} // namespace decant::background
