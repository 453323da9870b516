#include "core/background/filtering/run_json.h"

#include "core/background/model/model_file.h"
#include "core/background/vocabulary.h"
#include "core/io/cohort/cohort_json.h"
#include "core/io/saved/json_values.h"

namespace decant::background {
namespace {

QStringList textsFrom(const QJsonValue& json) {
    return json.toVariant().toStringList();
}

/// An array rather than an object, since a large run has a million of them.
QJsonArray findingJson(const Finding& finding) {
    return {finding.detection,
            io::toJsonValue(finding.rpm),
            io::toJsonValue(finding.fit),
            io::toJsonValue(finding.expectedRpm),
            io::toJsonValue(finding.z),
            io::toJsonValue(finding.readsNeeded),
            io::keyOf(finding.basis),
            io::keyOf(finding.call),
            io::keyOf(finding.grounds),
            io::keyOf(finding.tier),
            static_cast<int>(finding.flags.to_ulong()),
            finding.standsOut,
            io::keyOf(finding.section)};
}

Finding findingFrom(const QJsonArray& json, const io::Library& library, const Model& model, const QString& path) {
    const int index = json[0].toInt(-1);
    io::requireIntact(index >= 0 && index < std::ssize(library.detections), path);
    const Finding finding{index,
                          library.detections[index].taxon,
                          library.detections[index].reads,
                          io::optionalDouble(json[1]),
                          json[2].isDouble() ? std::optional(json[2].toInt(-1)) : std::nullopt,
                          io::optionalDouble(json[3]),
                          io::optionalDouble(json[4]),
                          io::optionalInteger(json[5]),
                          io::savedValue<Basis>(json[6], path),
                          io::savedValue<Call>(json[7], path),
                          io::savedValue<Grounds>(json[8], path),
                          io::savedValue<Tier>(json[9], path),
                          static_cast<unsigned>(json[10].toInt()),
                          json[11].toBool(),
                          io::savedValue<Section>(json[12], path)};
    io::requireIntact(!finding.fit || (*finding.fit >= 0 && *finding.fit < std::ssize(model.taxa)), path);
    return finding;
}

QJsonObject sampleJson(const SampleResult& sample) {
    const auto reasonJson = [](const QualityReason& reason) {
        return QJsonObject{{"concern", io::keyOf(reason.concern)},
                           {"control", reason.control},
                           {"taxa", QJsonArray::fromStringList(reason.taxa)}};
    };
    QJsonArray needed;
    for (const auto& [organism, reads] : sample.readsNeeded.asKeyValueRange()) {
        needed.append(QJsonArray{organism, reads});
    }
    return {{"status", io::keyOf(sample.status)},
            {"reasons", io::toJsonArray(sample.reasons, reasonJson)},
            {"load", io::toJsonValue(sample.load)},
            {"findings", io::toJsonArray(sample.findings, findingJson)},
            {"reads_needed", needed}};
}

SampleResult sampleFrom(const QJsonValue& json, const io::Library& library, const Model& model, const QString& path) {
    const auto reasonFrom = [&](const QJsonValue& reason) {
        return QualityReason{io::savedValue<Concern>(reason["concern"], path), reason["control"].toString(),
                             textsFrom(reason["taxa"])};
    };
    const auto finding = [&](const QJsonValue& row) { return findingFrom(row.toArray(), library, model, path); };
    SampleResult sample{io::savedValue<SampleStatus>(json["status"], path),
                        io::fromJsonArray(json["reasons"], reasonFrom), io::optionalDouble(json["load"]),
                        io::fromJsonArray(json["findings"], finding)};
    const QJsonArray needed = json["reads_needed"].toArray();
    for (const QJsonValue pair : needed) {
        sample.readsNeeded.insert(pair[0].toInt(), pair[1].toInteger());
    }
    return sample;
}

QJsonObject filterOptionsJson(const FilterOptions& options) {
    QJsonObject json{
        {"method", io::keyOf(options.method)},
        {"laboratory", toJson(options.laboratory)},
        {"workflow", toJson(options.workflow)},
        {"earlier_runs", io::toJsonArray(options.earlierRuns, [](const io::Cohort& run) { return io::toJson(run); })}};
    if (const auto& acceptance = options.acceptance) {
        json["acceptance"] = QJsonObject{{"lots", QJsonArray::fromStringList(acceptance->lots)},
                                         {"person", acceptance->person},
                                         {"reason", acceptance->reason}};
    }
    return json;
}

FilterOptions filterOptionsFrom(const QJsonValue& json, const QString& path) {
    FilterOptions options{io::savedValue<Method>(json["method"], path), labSettingsFromJson(json["laboratory"]),
                          workflowFromJson(json["workflow"])};
    if (const QJsonValue acceptance = json["acceptance"]; acceptance.isObject()) {
        options.acceptance = {textsFrom(acceptance["lots"]), acceptance["person"].toString(),
                              acceptance["reason"].toString()};
    }
    options.earlierRuns =
        io::fromJsonArray(json["earlier_runs"], [&](const QJsonValue& run) { return io::cohortFromJson(run, path); });
    return options;
}

QJsonObject checkJson(const Check& check) {
    return {{"item", io::keyOf(check.item)},
            {"outcome", io::keyOf(check.outcome)},
            {"model", check.model},
            {"run", QJsonArray::fromStringList(check.run)}};
}

QJsonObject driftJson(const Drift& drift) {
    return {{"verdict", io::keyOf(drift.verdict)},
            {"grounds", io::keyOf(drift.grounds)},
            {"controls", drift.controls},
            {"passed_over", QJsonArray::fromStringList(drift.passedOver)},
            {"ordination", toJson(drift.ordination)}};
}

Drift driftFrom(const QJsonValue& json, const QString& path) {
    return {io::savedValue<DriftVerdict>(json["verdict"], path), io::savedValue<DriftGrounds>(json["grounds"], path),
            json["controls"].toInt(), textsFrom(json["passed_over"]), ordinationFromJson(json["ordination"])};
}

} // namespace

QJsonObject toJson(const RunResult& result) {
    return {{"model", toJson(*result.model)},
            {"run", io::toJson(result.run)},
            {"options", filterOptionsJson(result.options)},
            {"checks", io::toJsonArray(result.checks, checkJson)},
            {"drift", driftJson(result.drift)},
            {"samples", io::toJsonArray(result.samples, sampleJson)}};
}

RunResult runResultFromJson(const QJsonObject& json, const QString& path) {
    const auto checkFrom = [&](const QJsonValue& check) {
        return Check{io::savedValue<CheckedItem>(check["item"], path),
                     io::savedValue<CheckOutcome>(check["outcome"], path), check["model"].toString(),
                     textsFrom(check["run"])};
    };
    RunResult result{std::make_shared<const Model>(modelFromJson(json["model"].toObject(), path)),
                     io::cohortFromJson(json["run"], path), filterOptionsFrom(json["options"], path),
                     io::fromJsonArray(json["checks"], checkFrom), driftFrom(json["drift"], path)};
    const QJsonArray samples = json["samples"].toArray();
    io::requireIntact(samples.size() == std::ssize(result.run.libraries), path);
    for (int i = 0; i < samples.size(); ++i) {
        result.samples.push_back(sampleFrom(samples[i], result.run.libraries[i], *result.model, path));
    }
    return result;
}

} // namespace decant::background
