#include "core/background/model/model_file.h"

#include "core/background/model/workflow_fields.h"
#include "core/background/vocabulary.h"
#include "core/io/cohort/cohort_json.h"
#include "core/io/files/output_file.h"
#include "core/io/saved/sealed_file.h"

#include <algorithm>
#include <array>

namespace decant::background {

static void describe(auto& fields, io::Is<RegressionFit> auto& fit) {
    fields("slope", fit.slope);
    fields("intercept", fit.intercept);
    fields("r2", fit.r2);
    fields("p_value", fit.pValue);
    fields("sd", fit.sd);
    fields("mean_x", fit.meanX);
    fields("mean_y", fit.meanY);
    fields("linear_limit", fit.linearLimit);
    fields("normality_p", fit.normalityP);
}

static void describe(auto& fields, io::Is<TaxonModel> auto& fit) {
    fields("taxon", fit.taxon);
    fields("occurrences", fit.occurrences);
    fields("status", fit.status);
    fields("regression", fit.regression);
    fields.added("carry_over", fit.carryOver);
    std::array counts{fit.counts.intercept, fit.counts.slope, fit.counts.dispersion};
    fields("counts", counts);
    if constexpr (!std::is_const_v<std::remove_reference_t<decltype(fit)>>) {
        fit.counts = {counts[0], counts[1], counts[2]};
    }
}

static void describe(auto& fields, io::Is<LoadScale> auto& scale) {
    fields("mean_x", scale.meanX);
    fields("slope", scale.slope);
    fields("lowest", scale.lowest);
    fields("highest", scale.highest);
    std::vector<std::array<double, 2>> classes;
    classes.reserve(scale.classes.size());
    for (const PrevalenceClass& group : scale.classes) {
        classes.push_back({group.rpm, static_cast<double>(group.taxa)});
    }
    fields("classes", classes);
    if constexpr (!std::is_const_v<std::remove_reference_t<decltype(scale)>>) {
        for (const auto& [rpm, taxa] : classes) {
            scale.classes.push_back({rpm, static_cast<int>(std::clamp(taxa, 0.0, 1e9))});
        }
    }
}

static void describe(auto& fields, io::Is<LeftOutLibrary> auto& library) {
    fields("name", library.name);
    fields("reason", library.reason);
}

static void describe(auto& fields, io::Is<TrainingOptions> auto& options) {
    fields("covariate", options.covariate);
    fields("depth", options.depth);
    fields("minimum_occurrences", options.minimumOccurrences);
    fields("left_out", options.leftOut);
    fields("from", options.kind);
}

static void describe(auto& fields, io::Is<CrossValidation> auto& scores) {
    fields("libraries", scores.libraries);
    fields("false_rows", scores.falseRows);
    fields("planted", scores.planted);
    fields("kept", scores.kept);
}

/// All but its series.
static void describe(auto& fields, io::Is<Model> auto& model) {
    fields.added("id", model.identity.id);
    fields.added("kind", model.kind);
    fields("laboratory", model.identity.laboratory);
    fields("workflow", model.identity.workflow);
    fields("trained", model.identity.trained);
    fields("options", model.options);
    fields("libraries", model.libraries);
    fields("taxa", model.taxa);
    fields("lowest", model.lowest);
    fields("highest", model.highest);
    fields("load", model.load);
    fields("cross_validation", model.crossValidation);
}

namespace {

io::SealedFormat modelFormat() {
    return {modelSuffix, 2};
}

bool holdsTogether(const Model& model) {
    const auto fitted = [&](int index) {
        return index >= 0 && index < std::ssize(model.series.libraries) && hasProfile(model.series.libraries[index]) &&
               covariateOf(model.series.libraries[index], model.options.covariate);
    };
    const auto known = [&](const TaxonModel& fit) {
        const bool scores = fit.status != TaxonStatus::Regression || (fit.regression && fit.regression->sd > 0);
        return scores && fit.counts.dispersion > 0 && fit.taxon >= 0 && fit.taxon < std::ssize(model.series.taxa);
    };
    return !model.libraries.empty() && std::all_of(model.libraries.begin(), model.libraries.end(), fitted) &&
           std::all_of(model.taxa.begin(), model.taxa.end(), known) && 0 < model.lowest &&
           model.lowest <= model.highest && 0 < model.load.lowest && model.load.lowest <= model.load.highest;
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
    QJsonObject json = io::savedFields(model);
    json["series"] = io::toJson(model.series);
    return json;
}

Model modelFromJson(const QJsonObject& json, const QString& path) {
    auto model = io::loadedFields<Model>(json, path);
    model.series = io::cohortFromJson(json["series"], path);
    io::requireIntact(holdsTogether(model), path);
    if (model.identity.id.isEmpty()) {
        model.identity.id = idOf(model);
    }
    return model;
}

} // namespace decant::background
