#include "core/background/filtering/run_context.h"

#include "core/background/filtering/control_organism.h"
#include "core/numerics/descriptive.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace decant::background {
namespace {

constexpr double crossTalkRatio = 1000;
constexpr double negativeControlRatio = 10;
constexpr double runWideShare = 0.25;
constexpr std::size_t fewestRunWideSamples = 4;
constexpr double standOutRatio = 10;

/// One taxon across a batch.
struct TaxonInBatch {
    qint64 mostReads = 0;
    std::vector<std::pair<double, int>> blanks; ///< Its RPM in each negative control that holds it, and which.
    std::vector<double> rpms;                   ///< In the patient samples in which it survives.
    std::vector<double> amounts;                ///< Those times the covariate, which dilution by host leaves alone.
    bool runWide = false;
    double usualRpm = 0;
    double usualAmount = 0;
};

double amountOf(const Finding& finding, const io::Library& library, const Model& model) {
    return finding.rpm.value() * covariateOf(library, model.options.covariate).value();
}

QHash<int, TaxonInBatch> surveyBatch(const RunResult& result, const std::vector<int>& batch) {
    QHash<int, TaxonInBatch> taxa;
    double patients = 0;
    for (const int index : batch) {
        const io::Library& library = result.run.libraries[index];
        patients += !isControl(library) && result.samples[index].status != SampleStatus::Invalid ? 1 : 0;
        for (const Finding& finding : result.samples[index].findings) {
            TaxonInBatch& taxon = taxa[finding.taxon];
            taxon.mostReads = std::max(taxon.mostReads, finding.reads);
            if (library.type == io::LibraryType::NegativeControl && finding.rpm) {
                taxon.blanks.emplace_back(*finding.rpm, index);
            }
            if (!isControl(library) && finding.survives()) {
                taxon.rpms.push_back(finding.rpm.value());
                taxon.amounts.push_back(amountOf(finding, library, *result.model));
            }
        }
    }
    for (TaxonInBatch& taxon : taxa) {
        const std::size_t carriers = taxon.rpms.size();
        taxon.runWide = carriers >= fewestRunWideSamples && static_cast<double>(carriers) >= runWideShare * patients;
        if (taxon.runWide) {
            taxon.usualRpm = numerics::median(taxon.rpms);
            taxon.usualAmount = numerics::median(taxon.amounts);
        }
    }
    return taxa;
}

Section sectionOf(const Finding& finding) {
    if (finding.tier != Tier::None) {
        return finding.call == Call::Background ? Section::WatchlistInBackground : Section::Watchlist;
    }
    if (finding.call == Call::Background) {
        return Section::Background;
    }
    if (finding.has(Flag::RunWide) && !finding.standsOut) {
        return Section::RunWide;
    }
    return finding.has(Flag::LowReads) ? Section::LowReads : Section::Other;
}

double readsAboveExpectation(const Finding& finding) {
    return static_cast<double>(finding.reads) * (1 - finding.expectedRpm.value_or(0) / finding.rpm.value_or(1));
}

enum class Urgency { Invalid, NeverBackground, AlwaysListed, OtherFindings, NoFindings, Control };

Urgency urgencyOf(const SampleResult& sample, const io::Library& library) {
    if (isControl(library)) {
        return Urgency::Control;
    }
    Urgency urgency = sample.status == SampleStatus::Invalid ? Urgency::Invalid : Urgency::NoFindings;
    for (const Finding& finding : sample.findings) {
        if (finding.section == Section::Watchlist && finding.isFirm()) {
            urgency = std::min(urgency, finding.tier == Tier::NeverBackground ? Urgency::NeverBackground
                                                                              : Urgency::AlwaysListed);
        } else if (!isFolded(finding.section)) {
            urgency = std::min(urgency, Urgency::OtherFindings);
        }
    }
    return urgency;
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
    QHash<int, TaxonInBatch> taxa = surveyBatch(result, batch);
    for (const int index : batch) {
        for (Finding& finding : result.samples[index].findings) {
            const TaxonInBatch& taxon = taxa[finding.taxon];
            const auto explains = [&](const std::pair<double, int>& blank) {
                return blank.second != index && finding.rpm && *finding.rpm < negativeControlRatio * blank.first;
            };
            if (static_cast<double>(taxon.mostReads) >= crossTalkRatio * static_cast<double>(finding.reads)) {
                finding.set(Flag::CrossTalk, true);
            }
            if (std::any_of(taxon.blanks.begin(), taxon.blanks.end(), explains)) {
                finding.set(Flag::InNegativeControl, true);
            }
            if (taxon.runWide && finding.survives()) {
                finding.set(Flag::RunWide, true);
                finding.standsOut =
                    finding.standsOut || finding.rpm >= standOutRatio * taxon.usualRpm ||
                    amountOf(finding, result.run.libraries[index], *result.model) >= standOutRatio * taxon.usualAmount;
            }
        }
    }
}

std::vector<int> samplesByUrgency(const RunResult& result) {
    std::vector<std::pair<Urgency, int>> ranked;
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
    const LabSettings& laboratory = result.options.laboratory;
    std::optional<ControlOrganism> control;
    if (laboratory.internalControl) {
        control.emplace(*laboratory.internalControl, laboratory.watchlist);
    }
    const auto rank = [](const Finding& finding) {
        return std::tuple(finding.section, finding.tier, -readsAboveExpectation(finding));
    };
    for (std::size_t index = 0; index < result.samples.size(); ++index) {
        SampleResult& sample = result.samples[index];
        for (Finding& finding : sample.findings) {
            const io::Detection& detection = result.run.libraries[index].detections[finding.detection];
            const bool spiked =
                control && control->accountsFor(result.run.taxa[finding.taxon], detection, finding.tier);
            finding.section = spiked ? Section::ControlOrganism : sectionOf(finding);
        }
        std::stable_sort(sample.findings.begin(), sample.findings.end(),
                         [&](const Finding& a, const Finding& b) { return rank(a) < rank(b); });
    }
}

} // namespace decant::background
