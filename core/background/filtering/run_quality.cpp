#include "core/background/filtering/run_quality.h"

#include "core/background/filtering/control_organism.h"
#include "core/background/filtering/run_blanks.h"
#include "core/background/model/model_wording.h"
#include "core/background/results/blank_evidence.h"
#include "core/numerics/descriptive.h"

#include <algorithm>

namespace decant::background {
namespace {

constexpr double shortReportShare = 0.1;

bool holdsOrganism(const io::Library& library, const ControlOrganism& organism, const io::Cohort& run) {
    return std::any_of(library.detections.begin(), library.detections.end(), [&](const io::Detection& detection) {
        return organism.isIn(run.taxa[detection.taxon], detection);
    });
}

/// Where the blanks are the background, only a watched organism that few of them hold is dirt.
bool isDirt(const Finding& finding, const Model* model, const LabSettings& laboratory) {
    if (finding.section == Section::ControlOrganism) {
        return false;
    }
    if (model != nullptr && model->kind == ModelKind::Blanks && finding.fit &&
        (finding.tier == Tier::None || model->taxa[*finding.fit].occurrences >= fewestSoundBlanks)) {
        return false;
    }
    return finding.tier == Tier::NeverBackground
               ? finding.reads >= defaultReadThreshold
               : exceedsBackground(finding) && finding.reads >= laboratory.dirtyBlankReads;
}

QStringList dirtIn(int blank, const RunResult& result) {
    QStringList taxa;
    for (const Finding& finding : result.samples[blank].findings) {
        if (isDirt(finding, result.modelOf(blank), result.options.laboratory)) {
            taxa << displayName(result.run.taxa[finding.taxon]);
        }
    }
    return taxa;
}

/// The organisms that a positive control should show above background, and does not.
QStringList missingFrom(int control, const RunResult& result) {
    const LabSettings& laboratory = result.options.laboratory;
    const std::vector<Finding>& findings = result.samples[control].findings;
    const std::vector<io::Detection>& detections = result.run.libraries[control].detections;
    QStringList taxa;
    for (const io::TaxonName& name : laboratory.positiveControl) {
        const ControlOrganism organism(name, laboratory.watchlist);
        if (std::none_of(findings.begin(), findings.end(), [&](const Finding& finding) {
                return finding.survives() && !finding.has(Flag::LowReads) &&
                       organism.isIn(result.run.taxa[finding.taxon], detections[finding.detection]);
            })) {
            taxa << organism.name();
        }
    }
    return taxa;
}

std::vector<QualityReason> batchReasons(const RunResult& result, const std::vector<int>& batch) {
    std::vector<QualityReason> reasons;
    bool hasPositive = false;
    for (const int index : batch) {
        const io::Library& library = result.run.libraries[index];
        const SampleResult& sample = result.samples[index];
        const bool invalid = sample.status == SampleStatus::Invalid;
        if (library.type == io::LibraryType::NegativeControl) {
            if (const QStringList dirt = dirtIn(index, result); !dirt.isEmpty()) {
                reasons.push_back({Concern::DirtyBlank, library.name, dirt});
            }
        } else if (library.type == io::LibraryType::PositiveControl) {
            hasPositive = true;
            const QStringList missing = invalid ? QStringList() : missingFrom(index, result);
            if (invalid || !missing.isEmpty()) {
                reasons.push_back({Concern::PositiveControlFailed, library.name, missing});
            }
        }
    }
    if (!hasPositive && !result.options.laboratory.positiveControl.empty()) {
        reasons.push_back({Concern::NoPositiveControl});
    }
    return reasons;
}

/// The share of the sheet's total reads that a library's report holds.
std::optional<double> reportedShare(const io::Library& library) {
    return library.reportReads && library.totalReads
               ? std::optional(static_cast<double>(*library.reportReads) / static_cast<double>(*library.totalReads))
               : std::nullopt;
}

/// Below this share a report is short. Where the host is removed before classification, every report is small, and
/// only one that is far smaller than the rest is short.
double leastReportedShare(const RunResult& result, const Model* model) {
    std::vector<double> shares;
    const bool trained =
        model != nullptr && std::any_of(model->series.libraries.begin(), model->series.libraries.end(), reportedShare);
    for (const io::Library& library : trained ? model->series.libraries : result.run.libraries) {
        if (const auto share = reportedShare(library); share && (trained || !isControl(library))) {
            shares.push_back(*share);
        }
    }
    if (shares.size() < 3) {
        return shortReportShare;
    }
    const double usual = numerics::median(std::move(shares));
    return usual >= shortReportShare ? shortReportShare : usual * shortReportShare * shortReportShare;
}

void admit(RunResult& result, int index, double leastShare, bool spiked) {
    const io::Library& library = result.run.libraries[index];
    const LabSettings& laboratory = result.options.laboratory;
    const Model* model = result.modelOf(index);
    SampleResult& sample = result.samples[index];
    const auto addIf = [&](bool holds, Concern concern) {
        if (holds) {
            sample.add({concern});
        }
    };
    // With nothing to scale by, a missing row would go unnoticed, and it may be a control's.
    const bool unlisted = !library.inSheet && result.covariateOf(index) == Covariate::None &&
                          std::any_of(result.run.libraries.begin(), result.run.libraries.end(),
                                      [](const io::Library& other) { return other.inSheet; });
    for (const Concern gap : unlisted ? std::vector{Concern::NotInSheet} : gapsIn(library, result.covariateOf(index))) {
        sample.add({gap});
    }
    if (laboratory.internalControl && library.hasCounts && !isControl(library)) {
        const ControlOrganism control(*laboratory.internalControl, laboratory.watchlist);
        if (!holdsOrganism(library, control, result.run)) {
            sample.add({Concern::NoInternalControl, {}, {control.name()}});
        }
    }
    if (sample.status == SampleStatus::Invalid) {
        return;
    }
    if (model != nullptr && model->kind == ModelKind::Series) {
        addIf(covariateOf(library, model->options.covariate) < model->lowest, Concern::BelowRange);
        addIf(covariateOf(library, model->options.covariate) > model->highest, Concern::AboveRange);
    } else if (model != nullptr && std::ssize(model->libraries) < fewestSoundBlanks) {
        sample.add({.concern = Concern::FewBlanks, .figure = static_cast<double>(model->libraries.size())});
    }
    if (!isControl(library)) {
        addIf(library.totalReads < laboratory.minimumReads, Concern::FewReads);
        addIf(reportedShare(library).value_or(1) < leastShare, Concern::ShortReport);
        addIf(spiked && library.spikeInReads == 0, Concern::NoSpikeIn);
    }
}

} // namespace

std::vector<Concern> gapsIn(const io::Library& library, Covariate covariate) {
    const bool quantified = covariateOf(library, covariate).has_value();
    if (!library.inSheet && (!quantified || !hasProfile(library))) {
        return {Concern::NotInSheet};
    }
    std::vector<Concern> gaps;
    if (!hasProfile(library)) {
        gaps.push_back(library.hasCounts ? Concern::NoTotal : Concern::NoCounts);
    }
    if (!quantified) {
        gaps.push_back(Concern::NoCovariate);
    }
    return gaps;
}

void admitSamples(RunResult& result) {
    const auto& libraries = result.run.libraries;
    const bool spiked = std::any_of(libraries.begin(), libraries.end(),
                                    [](const io::Library& library) { return library.spikeInReads > 0; });
    QHash<const Model*, double> leastShares;
    for (int index = 0; index < std::ssize(libraries); ++index) {
        const Model* model = result.modelOf(index);
        if (!leastShares.contains(model)) {
            const bool series = model != nullptr && model->kind == ModelKind::Series;
            leastShares[model] = leastReportedShare(result, series ? model : nullptr);
        }
        admit(result, index, leastShares[model], spiked);
    }
}

void judgeControls(RunResult& result, const std::vector<int>& batch) {
    const std::vector<QualityReason> reasons = batchReasons(result, batch);
    const BlankMatch match(result.run);
    for (const int index : batch) {
        const io::Library& library = result.run.libraries[index];
        SampleResult& sample = result.samples[index];
        if (sample.status == SampleStatus::Invalid) {
            continue;
        }
        if (std::none_of(batch.begin(), batch.end(), [&](int blank) {
                return match.serves(result.run.libraries[blank], library) &&
                       result.samples[blank].status != SampleStatus::Invalid;
            })) {
            sample.add({Concern::NoNegativeControl});
        }
        for (const QualityReason& reason : reasons) {
            if (!isControl(library) || reason.control.isEmpty() || reason.control == library.name) {
                sample.add(reason);
            }
        }
        if (sample.model && result.models[*sample.model].drift.verdict == DriftVerdict::Drifted) {
            sample.add({Concern::Drift});
        }
    }
}

} // namespace decant::background
