#include "core/plate/plate.h"

#include "core/io/saved/fields.h"
#include "core/io/tr.h"
#include "core/plate/plate_json.h"
#include "core/plate/well_fields.h"
#include "core/singlecell/vocabulary.h"

#include <QFileInfo>

#include <algorithm>

namespace decant::io {

static void describe(auto& fields, Is<singlecell::Settings> auto& settings) {
    QString seed = QString::number(settings.published.seed); // JSON's numbers do not hold 64 bits.
    fields("method", settings.method);
    fields("seed", seed);
    fields("kraken_db", settings.kraken.database);
    fields("target_taxon", settings.targetTaxon);
    fields("control", settings.control);
    fields.added("sheet", settings.sheet.path);
    fields.added("sheet_rows", settings.sheet.rows);
    for (const singlecell::published::Parameter& parameter : singlecell::published::parameters()) {
        const QByteArray key = parameter.key.toLatin1();
        std::visit([&](auto member) { fields(key.constData(), settings.published.*member); }, parameter.member);
    }
    if constexpr (!std::is_const_v<std::remove_reference_t<decltype(settings)>>) {
        settings.published.seed = seed.toULongLong();
    }
}

} // namespace decant::io

namespace decant::plate {
namespace {

singlecell::Settings withAbsolutePaths(singlecell::Settings settings) {
    for (QString* path : {&settings.kraken.database, &settings.control}) {
        *path = path->isEmpty() ? *path : QFileInfo(*path).absoluteFilePath();
    }
    return settings;
}

} // namespace

QStringList namesOf(const Plate& plate) {
    QStringList names;
    for (const singlecell::Sample& sample : plate.samples) {
        names << sample.name;
    }
    return names;
}

std::vector<io::Problem> problemsOf(const Plate& plate) {
    std::vector<io::Problem> problems = singlecell::wells::sheetProblems(namesOf(plate), plate.settings.sheet);
    for (const singlecell::Sample& sample : plate.samples) {
        for (const auto& problem : {sample.screening->failure, sample.screening->labelProblem}) {
            if (problem && std::find(problems.begin(), problems.end(), *problem) == problems.end()) {
                problems.push_back(*problem);
            }
        }
    }
    return problems;
}

QStringList inputsOf(const Plate& plate) {
    QStringList paths = plate.settings.labelFiles;
    for (const singlecell::Sample& sample : plate.samples) {
        paths << sample.screening->source.path;
        if (sample.screening->labels) {
            paths << sample.screening->labels->source.path;
        }
    }
    paths << plate.settings.control << plate.settings.sheet.path;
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
    return {{"settings", io::savedFields(withAbsolutePaths(plate.settings))},
            {"samples", io::toJsonArray(plate.samples, sampleToJson)}};
}

Plate plateFromJson(const QJsonObject& json, const QString& path) {
    const auto notAPlate = [&] {
        return io::InputError({path,
                               {},
                               Tr::tr("This analysis does not hold a plate as Decant saves it."),
                               Tr::tr("Choose a plate's analysis, or screen the assemblies again.")});
    };
    if (!json["settings"].isObject()) {
        throw notAPlate();
    }
    Plate plate{io::loadedFields<singlecell::Settings>(json["settings"].toObject(), path)};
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
