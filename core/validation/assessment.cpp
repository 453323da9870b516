#include "core/validation/assessment.h"

#include "core/io/tables/headers.h"
#include "core/io/taxonomy/kinship.h"
#include "core/io/tr.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <tuple>

namespace decant::validation {
namespace {

/// The results that the dossier scores, of the sample that a diagnosis names.
struct NamedResult {
    const RecordedRun* run = nullptr;
    const RecordedSample* sample = nullptr;
    const ReportedCalls* calls = nullptr;

    NamedResult(const Dossier& dossier, const QString& runId, const QString& name)
        : run(dossier.runOf(runId)), sample(run != nullptr ? sampleNamed(*run, name) : nullptr) {
        if (sample != nullptr && dossier.scored == ScoredResults::Automatic) {
            calls = &sample->automatic;
        } else if (sample != nullptr && sample->signedOff) {
            calls = &*sample->signedOff;
        }
    }
};

/// A list of the one organism, with all that the first list to know it knows it by.
background::Watchlist listOfOne(const io::TaxonName& organism, const Dossier& dossier, const RecordedRun& run) {
    if (dossier.reportable && dossier.reportable->organisms.find({organism})) {
        return dossier.reportable->organisms.narrowedTo({organism});
    }
    return (run.watchlist.find({organism}) ? run.watchlist : background::defaultWatchlist()).narrowedTo({organism});
}

bool isReportable(const io::Taxon& taxon, const Dossier& dossier) {
    return !dossier.reportable || dossier.reportable->organisms.find(taxon);
}

/// Whether these organisms make a report positive in the sense of its diagnosis. It sorts them into `judged`.
bool readsPositive(JudgedSample& judged, const std::vector<RecordedTaxon>& organisms, const Dossier& dossier,
                   const RecordedRun& run) {
    const bool positive = judged.diagnosis.positive.value();
    std::vector<background::Watchlist> wanted;
    for (const io::TaxonName& organism : judged.diagnosis.organisms) {
        wanted.push_back(listOfOne(organism, dossier, run));
    }
    // Where nobody has said what counts, a stray contaminant must not pass for an infection that has no name.
    const bool anyFits = dossier.reportable || dossier.scored == ScoredResults::Signed;
    std::vector<bool> found(wanted.size());
    for (const io::Taxon& taxon : organisms) {
        const bool reportable = isReportable(taxon, dossier);
        bool confirmed = positive && wanted.empty() && reportable && (anyFits || run.watchlist.find(taxon));
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            if (wanted[i].find(taxon)) {
                found[i] = confirmed = true;
            }
        }
        if (confirmed || reportable) {
            (confirmed ? judged.confirmed : judged.unconfirmed).push_back(taxon);
        }
    }
    return positive ? !judged.confirmed.empty() && std::count(found.begin(), found.end(), false) == 0
                    : !judged.unconfirmed.empty();
}

JudgedSample judge(const PlacedDiagnosis& placed, const Dossier& dossier) {
    const NamedResult result(dossier, placed.runId, placed.diagnosis.sample);
    JudgedSample judged{placed.diagnosis, placed.runId, placed.diagnosis.run};
    if (result.sample == nullptr) {
        judged.exclusion = Exclusion::Missing;
        return judged;
    }
    judged.run = result.run->names.value(0);
    judged.libraries = result.sample->libraries;
    if (result.calls == nullptr) {
        judged.exclusion = Exclusion::Unsigned;
        return judged;
    }
    const bool positive = placed.diagnosis.positive.value();
    JudgedSample lenient = judged;
    if (readsPositive(judged, result.calls->detected, dossier, *result.run)) {
        judged.agreement = positive ? Agreement::TruePositive : Agreement::FalsePositive;
    } else if (result.calls->complete) {
        std::vector<RecordedTaxon> listed = result.calls->detected;
        listed.insert(listed.end(), result.calls->indeterminate.begin(), result.calls->indeterminate.end());
        judged.agreement = positive ? Agreement::FalseNegative : Agreement::TrueNegative;
        judged.indeterminate = readsPositive(lenient, listed, dossier, *result.run);
    } else {
        judged.exclusion = Exclusion::Invalid;
    }
    return judged;
}

std::vector<SpikedSeries> spikedSeriesOf(const Dossier& dossier) {
    io::TaxonIndex spiked; // Rows may give one organism by its taxid, its name or a former one.
    QStringList names;
    std::map<std::pair<QString, QString>, std::pair<SpikedSeries, std::map<double, SpikeLevel>>> gathered;
    for (const PlacedDiagnosis& placed : dossier.diagnoses) {
        const Diagnosis& spike = placed.diagnosis;
        if (!spike.spikeLevel) {
            continue;
        }
        const io::TaxonName& organism = spike.organisms.at(0);
        if (spiked.findAll(organism).empty()) {
            spiked.add(organism, static_cast<int>(names.size()));
            names << io::described({organism}).label();
        }
        const QString name = names[spiked.findAll(organism).at(0)];
        auto& [series, levels] = gathered[{io::foldedName(name), io::foldedName(spike.unit)}];
        series = {name, spike.unit};
        const JudgedSample judged = judge(placed, dossier);
        SpikeLevel& level = levels.try_emplace(*spike.spikeLevel, SpikeLevel{*spike.spikeLevel}).first->second;
        ++(judged.exclusion ? level.excluded : level.valid);
        level.detected += judged.agreement == Agreement::TruePositive ? 1 : 0;
        level.indeterminate += judged.indeterminate ? 1 : 0;
    }
    std::vector<SpikedSeries> all;
    for (const auto& entry : gathered) {
        SpikedSeries& series = all.emplace_back(entry.second.first);
        std::vector<numerics::DoseResponse> responses;
        for (const auto& [value, level] : entry.second.second) {
            series.levels.push_back(level);
            responses.push_back({std::log10(value), level.valid, level.detected});
        }
        series.fit = numerics::fitProbit(responses);
        // Far outside the levels that were tested, a limit is the curve's guess and not a measurement.
        const double limit = series.limit().value_or(0);
        if (series.fit && (series.fit->slope <= 0 || limit < series.levels.front().level / 10 ||
                           limit > 10 * series.levels.back().level)) {
            series.fit.reset();
        }
    }
    return all;
}

ReplicateGroup compareReplicates(const QString& name, const std::vector<NamedResult>& members, const Dossier& dossier) {
    ReplicateGroup group{name};
    std::vector<std::pair<const RecordedRun*, std::set<QString>>> reports;
    std::map<QString, std::pair<QString, int>> detections;
    for (const NamedResult& member : members) {
        if (member.calls == nullptr || !member.calls->complete) {
            ++group.excluded;
            continue;
        }
        std::set<QString> keys;
        for (const io::Taxon& taxon : member.calls->detected) {
            if (isReportable(taxon, dossier) && keys.insert(taxon.key()).second) {
                ++detections.try_emplace(taxon.key(), taxon.label(), 0).first->second.second;
            }
        }
        for (const auto& [run, otherKeys] : reports) {
            PairCount& count = run == member.run ? group.withinRuns : group.betweenRuns;
            ++count.pairs;
            count.agreeing += keys == otherKeys ? 1 : 0;
        }
        reports.emplace_back(member.run, std::move(keys));
    }
    group.valid = static_cast<int>(reports.size());
    for (const auto& entry : detections) {
        if (const auto& [label, count] = entry.second; count < group.valid) {
            group.differences
                << Tr::tr("%1 in %2 of %3").arg(label, QString::number(count), QString::number(group.valid));
        }
    }
    return group;
}

std::vector<ReplicateGroup> replicatesOf(const Dossier& dossier) {
    std::map<QString, std::pair<QString, std::vector<NamedResult>>> groups;
    std::set<std::tuple<QString, QString, QString>> entered;
    const auto enter = [&](const QString& group, const QString& runId, const QString& sample) {
        if (entered.insert({io::foldedName(group), runId, io::foldedName(sample)}).second) {
            groups.try_emplace(io::foldedName(group), group, std::vector<NamedResult>())
                .first->second.second.emplace_back(dossier, runId, sample);
        }
    };
    for (const PlacedDiagnosis& placed : dossier.diagnoses) {
        if (!placed.diagnosis.replicateOf.isEmpty()) {
            enter(placed.diagnosis.replicateOf, placed.runId, placed.diagnosis.sample);
        }
    }
    std::vector<ReplicateGroup> compared;
    for (const auto& entry : groups) {
        // The sample that the others repeat need not say so itself, if only one run has it.
        const QString& name = entry.second.first;
        const auto holds = [&](const RecordedRun& run) { return sampleNamed(run, name) != nullptr; };
        if (std::count_if(dossier.runs.begin(), dossier.runs.end(), holds) == 1) {
            enter(name, std::find_if(dossier.runs.begin(), dossier.runs.end(), holds)->id, name);
        }
        compared.push_back(compareReplicates(name, entry.second.second, dossier));
    }
    return compared;
}

QStringList undiagnosedIn(const Dossier& dossier) {
    std::set<std::pair<QString, int>> named;
    for (const PlacedDiagnosis& placed : dossier.diagnoses) {
        if (const NamedResult result(dossier, placed.runId, placed.diagnosis.sample); result.sample != nullptr) {
            for (const int library : result.sample->libraries) {
                named.insert({placed.runId, library});
            }
        }
    }
    QStringList names;
    for (const RecordedRun& run : dossier.runs) {
        for (const RecordedSample& sample : run.samples) {
            const auto isNamed = [&](int library) { return named.contains({run.id, library}); };
            if (sample.isSpecimen && std::none_of(sample.libraries.begin(), sample.libraries.end(), isNamed)) {
                names << sample.name;
            }
        }
    }
    return names;
}

} // namespace

std::optional<double> SpikedSeries::limit() const {
    return fit ? std::optional(std::pow(10, fit->doseFor(limitChance))) : std::nullopt;
}

std::optional<numerics::Interval> SpikedSeries::limitInterval() const {
    if (!fit) {
        return std::nullopt;
    }
    const numerics::Interval logarithms = fit->intervalFor(limitChance);
    return numerics::Interval{std::pow(10, logarithms.lower), std::pow(10, logarithms.upper)};
}

std::optional<double> SpikedSeries::lowestAlwaysDetected() const {
    std::optional<double> lowest;
    for (auto level = levels.rbegin(); level != levels.rend() && level->detected == level->valid; ++level) {
        lowest = level->valid > 0 ? level->level : lowest;
    }
    return lowest;
}

int Assessment::count(Agreement agreement) const {
    return static_cast<int>(std::count_if(samples.begin(), samples.end(),
                                          [&](const JudgedSample& sample) { return sample.agreement == agreement; }));
}

int Assessment::countIndeterminate(Agreement agreement) const {
    return static_cast<int>(std::count_if(samples.begin(), samples.end(), [&](const JudgedSample& sample) {
        return sample.agreement == agreement && sample.indeterminate;
    }));
}

Assessment assess(const Dossier& dossier) {
    Assessment assessment{{}, undiagnosedIn(dossier), spikedSeriesOf(dossier), replicatesOf(dossier)};
    for (const PlacedDiagnosis& placed : dossier.diagnoses) {
        if (placed.diagnosis.positive && !placed.diagnosis.spikeLevel) {
            assessment.samples.push_back(judge(placed, dossier));
        }
    }
    return assessment;
}

std::vector<background::DiagnosedCall> diagnosedCallsIn(const Assessment& assessment, const QString& runId) {
    std::vector<background::DiagnosedCall> calls;
    for (const JudgedSample& sample : assessment.samples) {
        for (const int library : sample.runId == runId ? sample.libraries : std::vector<int>()) {
            for (const bool confirmed : {true, false}) {
                for (const io::Taxon& taxon : confirmed ? sample.confirmed : sample.unconfirmed) {
                    calls.push_back({library, taxon.key(), confirmed});
                }
            }
        }
    }
    return calls;
}

io::Word wordOf(Agreement value) {
    switch (value) {
    case Agreement::TruePositive:
        return {"tp", QT_TRANSLATE_NOOP("Tr", "True positive"), io::Tone::Good};
    case Agreement::FalsePositive:
        return {"fp", QT_TRANSLATE_NOOP("Tr", "False positive"), io::Tone::Caution};
    case Agreement::TrueNegative:
        return {"tn", QT_TRANSLATE_NOOP("Tr", "True negative"), io::Tone::Good};
    case Agreement::FalseNegative:
        return {"fn", QT_TRANSLATE_NOOP("Tr", "False negative"), io::Tone::Alert};
    case Agreement::Excluded:
        return {"excluded", QT_TRANSLATE_NOOP("Tr", "Excluded"), io::Tone::Muted};
    }
    return {};
}

io::Word wordOf(Exclusion value) {
    switch (value) {
    case Exclusion::Missing:
        return {"missing", QT_TRANSLATE_NOOP("Tr", "No such sample"), io::Tone::Muted};
    case Exclusion::Unsigned:
        return {"unsigned", QT_TRANSLATE_NOOP("Tr", "Not signed"), io::Tone::Muted};
    case Exclusion::Invalid:
        return {"invalid", QT_TRANSLATE_NOOP("Tr", "Invalid"), io::Tone::Muted};
    }
    return {};
}

} // namespace decant::validation
