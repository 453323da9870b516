#include "core/plate/plate.h"

#include "core/io/saved/json_values.h"
#include "core/io/tr.h"
#include "core/plate/plate_json.h"
#include "core/singlecell/vocabulary.h"

#include <QFileInfo>

namespace decant::plate {
namespace {

QString absoluteOrEmpty(const QString& path) {
    return path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
}

QJsonObject plateSettingsToJson(const singlecell::Settings& settings) {
    QJsonObject json{{"method", io::keyOf(settings.method)},
                     {"seed", QString::number(settings.published.seed)},
                     {"kraken_db", absoluteOrEmpty(settings.kraken.database)},
                     {"target_taxon", settings.targetTaxon},
                     {"control", absoluteOrEmpty(settings.control)}};
    for (const singlecell::published::Parameter& parameter : singlecell::published::parameters()) {
        json.insert(parameter.key, parameter.valueIn(settings.published));
    }
    return json;
}

singlecell::Settings plateSettingsFromJson(const QJsonObject& json) {
    singlecell::Settings settings;
    settings.method = io::fromKey<singlecell::Method>(json["method"].toString()).value_or(settings.method);
    settings.published.seed = json["seed"].toString().toULongLong();
    settings.kraken.database = json["kraken_db"].toString();
    settings.targetTaxon = json["target_taxon"].toString();
    settings.control = json["control"].toString();
    for (const singlecell::published::Parameter& parameter : singlecell::published::parameters()) {
        const auto load = [&]<typename Number>(Number singlecell::published::Options::*member) {
            settings.published.*member = json[parameter.key].toVariant().value<Number>();
        };
        std::visit(load, parameter.member);
    }
    return settings;
}

} // namespace

QStringList inputsOf(const Plate& plate) {
    QStringList paths = plate.settings.labelFiles;
    for (const singlecell::Sample& sample : plate.samples) {
        paths << sample.screening->source.path;
        if (sample.screening->labels) {
            paths << sample.screening->labels->source.path;
        }
    }
    paths << plate.settings.control;
    paths.removeAll(QString());
    paths.removeDuplicates();
    return paths;
}

QJsonObject plateToJson(const Plate& plate) {
    const auto sampleToJson = [](const singlecell::Sample& sample) {
        QJsonObject json = screeningToJson(*sample.screening);
        json.insert("sample", sample.name);
        return json;
    };
    return {{"settings", plateSettingsToJson(plate.settings)},
            {"samples", io::toJsonArray(plate.samples, sampleToJson)}};
}

Plate plateFromJson(const QJsonObject& json, const QString& path) {
    const auto notAPlate = [&] {
        return io::InputError({path,
                               {},
                               Tr::tr("This analysis does not hold a plate as Decant saves it."),
                               Tr::tr("Choose a plate's analysis, or screen the assemblies again.")});
    };
    Plate plate{plateSettingsFromJson(json["settings"].toObject())};
    for (const QJsonValue sample : json["samples"].toArray()) {
        std::optional<singlecell::Screening> screening = screeningFromJson(sample.toObject());
        if (!screening) {
            throw notAPlate();
        }
        if (screening->labels && screening->labels->imported) {
            plate.settings.labelFiles << screening->labels->source.path;
        }
        plate.samples.push_back(
            {sample["sample"].toString(), std::make_shared<const singlecell::Screening>(std::move(*screening))});
    }
    if (plate.samples.empty()) {
        throw notAPlate();
    }
    return plate;
}

} // namespace decant::plate
