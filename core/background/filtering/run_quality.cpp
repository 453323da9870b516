#include "core/background/filtering/run_quality.h"

#include "core/background/filtering/control_organism.h"
#include "core/background/model/model_wording.h"

#include <algorithm>

namespace decant::background {
namespace {

void addReason(SampleResult& sample, const QualityReason& reason) {
    const auto same = [&](const QualityReason& other) {
        return other.concern == reason.concern && other.control == reason.control;
    };
    if (std::none_of(sample.reasons.begin(), sample.reasons.end(), same)) {
        sample.reasons.push_back(reason);
    }
    sample.status = std::max(sample.status, reason.concern <= Concern::NoInternalControl ? SampleStatus::Invalid
                                                                                         : SampleStatus::Caution);
}

bool holdsOrganism(const io::Library& library, const ControlOrganism& organism, const io::Cohort& run) {
    return std::any_of(library.detections.begin(), library.detections.end(), [&](const io::Detection& detection) {
        return organism.isIn(run.taxa[detection.taxon], detection);
    });
}

/// The findings that make a negative control dirty.
QStringList dirtIn(const SampleResult& blank, const RunResult& result) {
    QStringList taxa;
    for (const Finding& finding : blank.findings) {
        const bool grave = finding.tier == Tier::NeverBackground;
        const bool unexplained = finding.survives() && finding.grounds != Grounds::NoRegression;
        const qint64 limit = grave ? fewestFirmReads : result.options.laboratory.dirtyBlankReads;
        if ((grave || unexplained) && finding.reads >= limit && finding.section != Section::ControlOrganism) {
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
    bool hasBlank = false;
    bool hasPositive = false;
    for (const int index : batch) {
        const io::Library& library = result.run.libraries[index];
        const SampleResult& sample = result.samples[index];
        const bool invalid = sample.status == SampleStatus::Invalid;
        if (library.type == io::LibraryType::NegativeControl) {
            hasBlank = hasBlank || !invalid;
            if (const QStringList dirt = dirtIn(sample, result); !dirt.isEmpty()) {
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
    if (!hasBlank) {
        reasons.push_back({Concern::NoNegativeControl});
    }
    if (!hasPositive && !result.options.laboratory.positiveControl.empty()) {
        reasons.push_back({Concern::NoPositiveControl});
    }
    if (result.drift.verdict == DriftVerdict::Drifted) {
        reasons.push_back({Concern::Drift});
    }
    return reasons;
}

} // namespace

std::vector<Concern> gapsIn(const io::Library& library, Covariate covariate) {
    const bool quantified = covariateOf(library, covariate).has_value();
    if (!library.inSheet && !quantified) {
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

SampleResult admit(const io::Library& library, const RunResult& result) {
    const Model& model = *result.model;
    const LabSettings& laboratory = result.options.laboratory;
    const std::optional<double> covariate = covariateOf(library, model.options.covariate);
    SampleResult sample;
    const auto addIf = [&](bool holds, Concern concern) {
        if (holds) {
            addReason(sample, {concern});
        }
    };
    for (const Concern gap : gapsIn(library, model.options.covariate)) {
        addReason(sample, {gap});
    }
    if (laboratory.internalControl && library.hasCounts && !isControl(library)) {
        const ControlOrganism control(*laboratory.internalControl, laboratory.watchlist);
        if (!holdsOrganism(library, control, result.run)) {
            addReason(sample, {Concern::NoInternalControl, {}, {control.name()}});
        }
    }
    if (sample.status != SampleStatus::Invalid) {
        addIf(covariate < model.lowest, Concern::BelowRange);
        addIf(covariate > model.highest, Concern::AboveRange);
        addIf(!isControl(library) && library.totalReads < laboratory.minimumReads, Concern::FewReads);
    }
    return sample;
}

void judgeControls(RunResult& result, const std::vector<int>& batch) {
    for (const QualityReason& reason : batchReasons(result, batch)) {
        for (const int index : batch) {
            const io::Library& library = result.run.libraries[index];
            const bool aboutAnotherControl =
                isControl(library) && !reason.control.isEmpty() && reason.control != library.name;
            const bool scored = result.samples[index].status != SampleStatus::Invalid;
            if (scored && !aboutAnotherControl) {
                addReason(result.samples[index], reason);
            }
        }
    }
}

} // namespace decant::background
