#include "core/background/model/model_file.h"

#include "core/background/vocabulary.h"
#include "core/io/cohort/cohort_json.h"
#include "core/io/files/output_file.h"
#include "core/io/saved/json_values.h"
#include "core/io/saved/sealed_file.h"

#include <algorithm>

namespace decant::background {
namespace {

io::SealedFormat modelFormat() {
    return {modelSuffix, 1};
}

QJsonObject regressionJson(const RegressionFit& fit) {
    return {{"slope", fit.slope},
            {"intercept", fit.intercept},
            {"r2", fit.r2},
            {"p_value", fit.pValue},
            {"sd", fit.sd},
            {"mean_x", fit.meanX},
            {"mean_y", fit.meanY},
            {"linear_limit", fit.linearLimit},
            {"normality_p", io::toJsonValue(fit.normalityP)}};
}

RegressionFit regressionFrom(const QJsonValue& json) {
    return {json["slope"].toDouble(),   json["intercept"].toDouble(),    json["r2"].toDouble(),
            json["p_value"].toDouble(), json["sd"].toDouble(),           json["mean_x"].toDouble(),
            json["mean_y"].toDouble(),  json["linear_limit"].toDouble(), io::optionalDouble(json["normality_p"])};
}

QJsonObject taxonModelJson(const TaxonModel& fit) {
    return {{"taxon", fit.taxon},
            {"occurrences", fit.occurrences},
            {"status", io::keyOf(fit.status)},
            {"regression", fit.regression ? regressionJson(*fit.regression) : QJsonValue()},
            {"counts", QJsonArray{fit.counts.intercept, fit.counts.slope, fit.counts.dispersion}}};
}

TaxonModel taxonModelFrom(const QJsonValue& json, const QString& path) {
    const QJsonValue counts = json["counts"];
    TaxonModel fit{json["taxon"].toInt(-1),
                   json["occurrences"].toInt(),
                   io::savedValue<TaxonStatus>(json["status"], path),
                   std::nullopt,
                   {counts[0].toDouble(), counts[1].toDouble(), counts[2].toDouble()}};
    if (json["regression"].isObject()) {
        fit.regression = regressionFrom(json["regression"]);
    }
    const bool scores = fit.status != TaxonStatus::Regression || (fit.regression && fit.regression->sd > 0);
    io::requireIntact(scores && fit.counts.dispersion > 0, path);
    return fit;
}

QJsonObject loadScaleJson(const LoadScale& scale) {
    const auto group = [](const PrevalenceClass& members) { return QJsonArray{members.rpm, members.taxa}; };
    return {{"mean_x", scale.meanX},
            {"slope", scale.slope},
            {"classes", io::toJsonArray(scale.classes, group)},
            {"lowest", scale.lowest},
            {"highest", scale.highest}};
}

LoadScale loadScaleFrom(const QJsonValue& json) {
    const auto group = [](const QJsonValue& pair) { return PrevalenceClass{pair[0].toDouble(), pair[1].toInt()}; };
    return {json["mean_x"].toDouble(), json["slope"].toDouble(), io::fromJsonArray(json["classes"], group),
            json["lowest"].toDouble(), json["highest"].toDouble()};
}

QJsonObject trainingOptionsJson(const TrainingOptions& options) {
    const auto leftOut = [](const LeftOutLibrary& library) {
        return QJsonObject{{"name", library.name}, {"reason", library.reason}};
    };
    return {{"covariate", io::keyOf(options.covariate)},
            {"depth", options.depth},
            {"minimum_occurrences", options.minimumOccurrences},
            {"left_out", io::toJsonArray(options.leftOut, leftOut)}};
}

TrainingOptions trainingOptionsFrom(const QJsonValue& json, const QString& path) {
    const auto leftOut = [](const QJsonValue& library) {
        return LeftOutLibrary{library["name"].toString(), library["reason"].toString()};
    };
    return {io::savedValue<Covariate>(json["covariate"], path), json["depth"].toDouble(),
            json["minimum_occurrences"].toInt(), io::fromJsonArray(json["left_out"], leftOut)};
}

bool holdsTogether(const Model& model) {
    const auto fitted = [&](int index) {
        return index >= 0 && index < std::ssize(model.series.libraries) && hasProfile(model.series.libraries[index]) &&
               covariateOf(model.series.libraries[index], model.options.covariate);
    };
    const auto known = [&](const TaxonModel& fit) {
        return fit.taxon >= 0 && fit.taxon < std::ssize(model.series.taxa);
    };
    return !model.libraries.empty() && std::all_of(model.libraries.begin(), model.libraries.end(), fitted) &&
           std::all_of(model.taxa.begin(), model.taxa.end(), known) && 0 < model.lowest &&
           model.lowest < model.highest && 0 < model.load.lowest && model.load.lowest <= model.load.highest;
}

} // namespace

QByteArray modelBytes(const Model& model) {
    return io::seal(modelFormat(), toJson(model));
}

void saveModel(const QString& path, const Model& model) {
    io::protectInputs({path}, io::pathsOf(model.series.sources));
    io::writeFile(path, modelBytes(model));
}

Model loadModel(const QString& path) {
    return modelFromJson(io::readSealed(modelFormat(), path).content, path);
}

QJsonObject toJson(const Model& model) {
    return {{"laboratory", model.identity.laboratory},
            {"workflow", toJson(model.identity.workflow)},
            {"trained", model.identity.trained.toString(Qt::ISODate)},
            {"options", trainingOptionsJson(model.options)},
            {"series", io::toJson(model.series)},
            {"libraries", io::toJsonArray(model.libraries, [](int index) { return index; })},
            {"taxa", io::toJsonArray(model.taxa, taxonModelJson)},
            {"lowest", model.lowest},
            {"highest", model.highest},
            {"load", loadScaleJson(model.load)}};
}

Model modelFromJson(const QJsonObject& json, const QString& path) {
    Model model{{json["laboratory"].toString(), workflowFromJson(json["workflow"]),
                 QDateTime::fromString(json["trained"].toString(), Qt::ISODate)},
                trainingOptionsFrom(json["options"], path),
                io::cohortFromJson(json["series"], path),
                io::fromJsonArray(json["libraries"], [](const QJsonValue& index) { return index.toInt(-1); }),
                io::fromJsonArray(json["taxa"], [&](const QJsonValue& fit) { return taxonModelFrom(fit, path); }),
                json["lowest"].toDouble(),
                json["highest"].toDouble(),
                loadScaleFrom(json["load"])};
    io::requireIntact(holdsTogether(model), path);
    return model;
}

QJsonObject toJson(const Workflow& workflow) {
    return {{"lot", workflow.lot},
            {"protocol", workflow.protocol},
            {"classifier", workflow.classifier},
            {"database", workflow.database}};
}

Workflow workflowFromJson(const QJsonValue& json) {
    return {json["lot"].toString(), json["protocol"].toString(), json["classifier"].toString(),
            json["database"].toString()};
}

} // namespace decant::background
