#include "core/background/run_quality.h"

#include "core/background/model_tables.h"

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

QString organismName(const io::TaxonName& organism, const Watchlist& watchlist) {
    return organism.name.isEmpty() ? io::TaxonName{organism.taxid, watchlist.nameOf(organism.taxid)}.label()
                                   : organism.name;
}

bool holdsOrganism(const io::Library& library, const io::TaxonName& organism, const RunResult& result) {
    const Watchlist wanted = result.options.laboratory.watchlist.narrowedTo({organism});
    return std::any_of(library.detections.begin(), library.detections.end(), [&](const io::Detection& detection) {
        const auto isWanted = [&](const io::StrainReads& row) { return wanted.find({row.strain}).has_value(); };
        return wanted.find(result.run.taxa[detection.taxon]) ||
               std::any_of(detection.strains.begin(), detection.strains.end(), isWanted);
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
QStringList missingFrom(const SampleResult& control, const RunResult& result) {
    const LabSettings& laboratory = result.options.laboratory;
    QStringList taxa;
    for (const io::TaxonName& organism : laboratory.positiveControl) {
        const Watchlist wanted = laboratory.watchlist.narrowedTo({organism});
        if (std::none_of(control.findings.begin(), control.findings.end(), [&](const Finding& finding) {
                return finding.survives() && !finding.has(Flag::LowReads) &&
                       wanted.find(result.run.taxa[finding.taxon]);
            })) {
            taxa << organismName(organism, laboratory.watchlist);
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
            const QStringList missing = invalid ? QStringList() : missingFrom(sample, result);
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
    if (const auto& control = laboratory.internalControl;
        control && library.hasCounts && !isControl(library) && !holdsOrganism(library, *control, result)) {
        addReason(sample, {Concern::NoInternalControl, {}, {organismName(*control, laboratory.watchlist)}});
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
