#include "core/background/filtering/run_json.h"

#include "core/background/filtering/saved_findings.h"
#include "core/background/model/model_file.h"
#include "core/background/model/workflow_fields.h"
#include "core/background/vocabulary.h"
#include "core/io/cohort/cohort_json.h"
#include "core/io/saved/input_fields.h"

#include <algorithm>
#include <array>

namespace decant::background {

static void describe(auto& fields, io::Is<QualityReason> auto& reason) {
    fields("concern", reason.concern);
    fields("control", reason.control);
    fields("taxa", reason.taxa);
    fields.added("figure", reason.figure);
}

/// All but its findings.
static void describe(auto& fields, io::Is<SampleResult> auto& sample) {
    fields("status", sample.status);
    fields.added("result", sample.result);
    fields.added("unproven", sample.unproven);
    fields("reasons", sample.reasons);
    fields("model", sample.model);
    fields("scored_at", sample.scoredAt);
    fields("load", sample.load);
    std::vector<std::array<qint64, 2>> needed;
    for (const auto& [organism, reads] : sample.readsNeeded.asKeyValueRange()) {
        needed.push_back({organism, reads});
    }
    fields("reads_needed", needed);
    if constexpr (!std::is_const_v<std::remove_reference_t<decltype(sample)>>) {
        for (const auto& [organism, reads] : needed) {
            sample.readsNeeded.insert(static_cast<int>(organism), reads);
        }
    }
}

static void describe(auto& fields, io::Is<ReadThreshold> auto& threshold) {
    fields("class", threshold.organisms);
    fields("reads", threshold.reads);
}

/// All but the watchlist.
static void describe(auto& fields, io::Is<LabSettings> auto& settings) {
    fields("minimum_reads", settings.minimumReads);
    fields("dirty_blank_reads", settings.dirtyBlankReads);
    fields("positive_control", settings.positiveControl);
    fields("internal_control", settings.internalControl);
    fields.added("thresholds", settings.thresholds);
}

static void describe(auto& fields, io::Is<LotAcceptance> auto& acceptance) {
    fields("lots", acceptance.lots);
    fields("person", acceptance.person);
    fields("reason", acceptance.reason);
}

/// All but the earlier runs.
static void describe(auto& fields, io::Is<FilterOptions> auto& options) {
    fields("method", options.method);
    fields("laboratory", options.laboratory);
    fields("workflow", options.workflow);
    fields("acceptance", options.acceptance);
}

static void describe(auto& fields, io::Is<Check> auto& check) {
    fields("item", check.item);
    fields("outcome", check.outcome);
    fields("model", check.model);
    fields("run", check.run);
}

static void describe(auto& fields, io::Is<OrdinationPoint> auto& point) {
    fields("library", point.library);
    fields("group", point.group);
    fields("pc1", point.pc1);
    fields("pc2", point.pc2);
    fields("concentration", point.concentration);
    fields("input_mass", point.inputMass);
}

static void describe(auto& fields, io::Is<Ordination> auto& ordination) {
    fields("points", ordination.points);
    fields("explained_1", ordination.explained1);
    fields("explained_2", ordination.explained2);
    fields("pseudo_f", ordination.pseudoF);
    fields("p_value", ordination.pValue);
}

static void describe(auto& fields, io::Is<Drift> auto& drift) {
    fields("verdict", drift.verdict);
    fields("grounds", drift.grounds);
    fields("controls", drift.controls);
    fields("passed_over", drift.passedOver);
    fields("ordination", drift.ordination);
}

/// All but its model. Format 1 has its one model's members at the top of the result.
static void describe(auto& fields, io::Is<AppliedModel> auto& applied) {
    fields.added("own_blanks", applied.ownBlanks);
    fields("checks", applied.checks);
    fields("drift", applied.drift);
    fields.added("fits", applied.fits);
}

namespace {

QJsonObject filterOptionsJson(const FilterOptions& options) {
    QJsonObject json = io::savedFields(options);
    QJsonObject laboratory = json["laboratory"].toObject();
    laboratory["watchlist"] = toJson(options.laboratory.watchlist);
    json["laboratory"] = laboratory;
    json["earlier_runs"] = io::toJsonArray(options.earlierRuns, [](const io::Cohort& run) { return io::toJson(run); });
    return json;
}

FilterOptions filterOptionsFrom(const QJsonValue& json, const QString& path) {
    auto options = io::loadedFields<FilterOptions>(json.toObject(), path);
    options.laboratory.watchlist = watchlistFromJson(json["laboratory"]["watchlist"]);
    options.earlierRuns =
        io::fromJsonArray(json["earlier_runs"], [&](const QJsonValue& run) { return io::cohortFromJson(run, path); });
    return options;
}

QJsonObject appliedModelJson(const AppliedModel& applied) {
    QJsonObject json = io::savedFields(applied);
    json["model"] = toJson(*applied.model);
    return json;
}

AppliedModel appliedModelFrom(const QJsonValue& json, const QString& path) {
    auto applied = io::loadedFields<AppliedModel>(json.toObject(), path);
    applied.model = std::make_shared<const Model>(modelFromJson(json["model"].toObject(), path));
    return applied;
}

bool indicesHold(const RunResult& result) {
    const auto within = [](std::optional<int> index, std::ptrdiff_t size) {
        return !index || (*index >= 0 && *index < size);
    };
    const auto fitsHold = [&](const AppliedModel& applied) {
        return applied.fits.size() == result.run.taxa.size() &&
               std::all_of(applied.fits.begin(), applied.fits.end(),
                           [&](std::optional<int> fit) { return within(fit, std::ssize(applied.model->taxa)); });
    };
    return std::all_of(result.models.begin(), result.models.end(), fitsHold) &&
           std::all_of(result.samples.begin(), result.samples.end(),
                       [&](const SampleResult& sample) { return within(sample.model, std::ssize(result.models)); });
}

} // namespace

QJsonObject toJson(const RunResult& result) {
    return {{"models", io::toJsonArray(result.models, appliedModelJson)},
            {"run", io::toJson(result.run)},
            {"options", filterOptionsJson(result.options)},
            {"samples", io::toJsonArray(result.samples, io::savedFields<SampleResult>)},
            {"findings", findingsJson(result)}};
}

RunResult runResultFromJson(const QJsonObject& json, const QString& path, const numerics::Progress& progress) {
    const bool format1 = json.contains("model");
    RunResult result{io::fromJsonArray(format1 ? QJsonValue(QJsonArray{json}) : json["models"],
                                       [&](const QJsonValue& applied) { return appliedModelFrom(applied, path); }),
                     io::cohortFromJson(json["run"], path), filterOptionsFrom(json["options"], path),
                     io::fromJsonArray(json["samples"], [&](const QJsonValue& sample) {
                         return io::loadedFields<SampleResult>(sample.toObject(), path);
                     })};
    io::requireIntact(result.samples.size() == result.run.libraries.size(), path);
    if (format1) {
        loadFormat1Findings(result, json["samples"].toArray(), path, progress);
    } else {
        io::requireIntact(indicesHold(result), path);
        loadFindings(result, json["findings"].toObject(), path, progress);
    }
    return result;
}

} // namespace decant::background
