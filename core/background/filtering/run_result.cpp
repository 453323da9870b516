#include "core/background/filtering/run_result.h"

#include <algorithm>

namespace decant::background {

Consequence consequenceOf(Concern concern) {
    switch (concern) {
    case Concern::NoCounts:
    case Concern::NotInSheet:
    case Concern::NoTotal:
    case Concern::NoCovariate:
    case Concern::NoModel:
    case Concern::NoInternalControl:
        return Consequence::NotScored;
    case Concern::FewReads:
    case Concern::ShortReport:
    case Concern::LacksBackground:
    case Concern::NoSpikeIn:
        return Consequence::NoNegative;
    case Concern::BelowRange:
    case Concern::AboveRange:
    case Concern::DoubtfulInput:
    case Concern::NoNegativeControl:
    case Concern::FewBlanks:
    case Concern::NoPositiveControl:
    case Concern::PositiveControlFailed:
    case Concern::DirtyBlank:
    case Concern::BlankHoldsFinding:
    case Concern::Drift:
        break;
    }
    return Consequence::Caution;
}

void SampleResult::add(const QualityReason& reason) {
    if (std::none_of(reasons.begin(), reasons.end(), [&](const QualityReason& other) {
            return other.concern == reason.concern && other.control == reason.control && other.taxa == reason.taxa;
        })) {
        reasons.push_back(reason);
    }
    const bool invalid = status == SampleStatus::Invalid || consequenceOf(reason.concern) == Consequence::NotScored;
    status = invalid ? SampleStatus::Invalid : SampleStatus::Caution;
}

bool SampleResult::has(Concern concern) const {
    return std::any_of(reasons.begin(), reasons.end(),
                       [concern](const QualityReason& reason) { return reason.concern == concern; });
}

bool SampleResult::has(Consequence consequence) const {
    return std::any_of(reasons.begin(), reasons.end(), [consequence](const QualityReason& reason) {
        return consequenceOf(reason.concern) == consequence;
    });
}

const Model* RunResult::modelOf(int sample) const {
    const std::optional<int> index = samples[sample].model;
    return index ? models[*index].model.get() : nullptr;
}

Models RunResult::givenModels() const {
    Models given;
    for (const AppliedModel& applied : models) {
        if (!applied.ownBlanks) {
            given.push_back(applied.model);
        }
    }
    return given;
}

Covariate RunResult::covariateOf(int sample) const {
    const Model* model = modelOf(sample);
    return model != nullptr ? model->options.covariate : Covariate::None;
}

const Drift& RunResult::drift() const {
    for (const DriftVerdict verdict : {DriftVerdict::Drifted, DriftVerdict::Stable, DriftVerdict::Undecided}) {
        for (const AppliedModel& applied : models) {
            if (!applied.ownBlanks && applied.drift.verdict == verdict) {
                return applied.drift;
            }
        }
    }
    static const Drift withoutModel{.grounds = DriftGrounds::NoModel};
    return withoutModel;
}

std::vector<const AppliedModel*> modelsInUse(const RunResult& result) {
    std::vector<const AppliedModel*> used;
    for (int index = 0; index < std::ssize(result.models); ++index) {
        if (std::any_of(result.samples.begin(), result.samples.end(),
                        [index](const SampleResult& sample) { return sample.model == index; })) {
            used.push_back(&result.models[index]);
        }
    }
    return used;
}

std::vector<io::TaxonName> relativesOf(const io::Taxon& taxon, const io::Detection& detection) {
    std::vector<io::TaxonName> relatives = taxon.ancestors;
    for (const io::StrainReads& row : detection.strains) {
        relatives.push_back(row.strain);
    }
    return relatives;
}

} // namespace decant::background
