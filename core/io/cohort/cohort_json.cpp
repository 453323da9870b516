#include "core/io/cohort/cohort_json.h"

#include "core/io/files/input_limits.h"
#include "core/io/saved/json_values.h"
#include "core/io/tr.h"

#include <QHash>

#include <algorithm>
#include <map>
#include <tuple>

namespace decant::io {
namespace {

const QStringList libraryTypeKeys{"", "sample", "negative_control", "positive_control"};

/// An object without its empty, false and null members, which read back as they were.
QJsonObject compactObject(std::initializer_list<std::pair<QString, QJsonValue>> members) {
    QJsonObject object;
    for (const auto& [name, value] : members) {
        if (!value.isNull() && value != false && value != "" && value != QJsonArray() && value != QJsonObject()) {
            object[name] = value;
        }
    }
    return object;
}

QJsonArray problemsJson(const std::vector<Problem>& problems) {
    return toJsonArray(problems, [](const Problem& problem) { return toJson(problem); });
}

QJsonArray taxonNameJson(const TaxonName& taxon) {
    return {taxon.taxid, taxon.name};
}

TaxonName taxonNameFromJson(const QJsonValue& json) {
    return {json[0].toString(), json[1].toString()};
}

/// Stores each ancestor once, as taxid, name and the index of its own parent.
class AncestorList {
public:
    /// Adds a lineage, and returns the index of its last member or -1.
    int add(const std::vector<TaxonName>& lineage) {
        int parent = -1;
        for (const TaxonName& ancestor : lineage) {
            const auto [place, added] = m_indexes.try_emplace({parent, ancestor.taxid, ancestor.name}, m_json.size());
            if (added) {
                m_json.append(QJsonArray{ancestor.taxid, ancestor.name, parent});
            }
            parent = place->second;
        }
        return parent;
    }

    [[nodiscard]] const QJsonArray& json() const { return m_json; }

private:
    std::map<std::tuple<int, QString, QString>, int> m_indexes;
    QJsonArray m_json;
};

QJsonObject detectionDetailJson(const Detection& detection) {
    const auto strainJson = [](const StrainReads& strain) { return taxonNameJson(strain.strain) << strain.reads; };
    return compactObject({{"strains", toJsonArray(detection.strains, strainJson)},
                          {"distinct_minimizers", toJsonValue(detection.distinctMinimizers)},
                          {"protein_only", detection.proteinOnly}});
}

QJsonObject libraryJson(const Library& library) {
    QJsonObject columns;
    for (auto cell = library.columns.begin(); cell != library.columns.end(); ++cell) {
        columns[cell.key()] = cell.value();
    }
    QJsonArray details;
    for (std::size_t index = 0; index < library.detections.size(); ++index) {
        const Detection& detection = library.detections[index];
        if (!detection.strains.empty() || detection.distinctMinimizers || detection.proteinOnly) {
            QJsonObject detail = detectionDetailJson(detection);
            detail["detection"] = static_cast<qint64>(index);
            details.append(detail);
        }
    }
    return compactObject({{"name", library.name},
                          {"counts_name", library.countsName},
                          {"has_counts", library.hasCounts},
                          {"in_sheet", library.inSheet},
                          {"total_reads", toJsonValue(library.totalReads)},
                          {"concentration", toJsonValue(library.concentration)},
                          {"input_mass", toJsonValue(library.inputMass)},
                          {"type", libraryTypeKeys[static_cast<int>(library.type)]},
                          {"run", library.run},
                          {"lot", library.lot},
                          {"protocol", library.protocol},
                          {"columns", columns},
                          {"taxa", toJsonArray(library.detections, [](const Detection& d) { return d.taxon; })},
                          {"reads", toJsonArray(library.detections, [](const Detection& d) { return d.reads; })},
                          {"details", details},
                          {"faults", problemsJson(library.faults)}});
}

/// Reads a cohort, and holds it to the promises of cohort.h.
class CohortParser {
public:
    CohortParser(const QJsonValue& json, const QString& path)
        : m_json(json), m_path(path), m_ancestors(json["ancestors"].toArray()) {}

    [[nodiscard]] Cohort cohort() const {
        require(m_json.isObject());
        Cohort cohort;
        cohort.taxa = fromJsonArray(m_json["taxa"], [&](const QJsonValue& json) { return taxon(json); });
        cohort.libraries = fromJsonArray(
            m_json["libraries"], [&](const QJsonValue& json) { return library(json, std::ssize(cohort.taxa)); });
        const bool molar = m_json["unit"] == unitSymbol(ConcentrationUnit::Picomolar);
        cohort.unit = molar ? ConcentrationUnit::Picomolar : ConcentrationUnit::NanogramPerMicrolitre;
        require(m_json["unit"] == unitSymbol(cohort.unit));
        cohort.unitStated = m_json["unit_stated"].toBool();
        cohort.denominator = m_json["denominator"] == "report" ? Denominator::Report : Denominator::SampleSheet;
        cohort.rank = m_json["rank"].toString();
        cohort.classifier = m_json["classifier"].toString();
        cohort.database = m_json["database"].toString();
        cohort.sources = fromJsonArray(m_json["sources"], sourceFileFromJson);
        cohort.notices = fromJsonArray(m_json["notices"], problemFromJson);
        cohort.failures = fromJsonArray(m_json["failures"], problemFromJson);
        return cohort;
    }

private:
    void require(bool promise) const {
        if (!promise) {
            throw InputError({m_path,
                              {},
                              Tr::tr("The libraries and counts stored in the file do not make sense."),
                              Tr::tr("Restore it from a backup, or make it again from its inputs.")});
        }
    }

    [[nodiscard]] Taxon taxon(const QJsonValue& json) const {
        Taxon taxon{{json["taxid"].toString(), json["name"].toString()}};
        for (int index = json["parent"].toInt(-1); index >= 0; index = m_ancestors[index][2].toInt(-1)) {
            require(index < m_ancestors.size() && std::ssize(taxon.ancestors) < limits::lineageDepth);
            taxon.ancestors.push_back(taxonNameFromJson(m_ancestors[index]));
        }
        std::reverse(taxon.ancestors.begin(), taxon.ancestors.end());
        taxon.unresolved = json["unresolved"].toBool();
        taxon.host = json["host"].toBool();
        return taxon;
    }

    [[nodiscard]] std::vector<Detection> detections(const QJsonValue& json, qsizetype taxonCount) const {
        const QJsonArray taxa = json["taxa"].toArray();
        const QJsonArray reads = json["reads"].toArray();
        require(taxa.size() == reads.size());
        std::vector<Detection> all;
        all.reserve(taxa.size());
        for (qsizetype index = 0; index < taxa.size(); ++index) {
            const int previous = all.empty() ? -1 : all.back().taxon;
            const Detection& added = all.emplace_back(Detection{taxa[index].toInt(-1), reads[index].toInteger()});
            require(added.taxon > previous && added.taxon < taxonCount && added.reads > 0 &&
                    added.reads <= limits::reads);
        }
        const QJsonArray details = json["details"].toArray();
        for (const QJsonValue detail : details) {
            const int index = detail["detection"].toInt(-1);
            require(index >= 0 && index < taxa.size());
            all[index].strains = fromJsonArray(detail["strains"], [](const QJsonValue& strain) {
                return StrainReads{taxonNameFromJson(strain), strain[2].toInteger()};
            });
            all[index].distinctMinimizers = optionalInteger(detail["distinct_minimizers"]);
            all[index].proteinOnly = detail["protein_only"].toBool();
        }
        return all;
    }

    [[nodiscard]] Library library(const QJsonValue& json, qsizetype taxonCount) const {
        Library library;
        library.name = json["name"].toString();
        library.countsName = json["counts_name"].toString();
        library.hasCounts = json["has_counts"].toBool();
        library.inSheet = json["in_sheet"].toBool();
        library.totalReads = optionalInteger(json["total_reads"]);
        library.concentration = optionalDouble(json["concentration"]);
        library.inputMass = optionalDouble(json["input_mass"]);
        const qsizetype type = libraryTypeKeys.indexOf(json["type"].toString());
        require(type >= 0 && library.totalReads.value_or(1) > 0 && library.concentration.value_or(1) > 0 &&
                library.inputMass.value_or(1) > 0);
        library.type = static_cast<LibraryType>(type);
        library.run = json["run"].toString();
        library.lot = json["lot"].toString();
        library.protocol = json["protocol"].toString();
        const QJsonObject columns = json["columns"].toObject();
        for (auto cell = columns.begin(); cell != columns.end(); ++cell) {
            library.columns[cell.key()] = cell.value().toString();
        }
        library.detections = detections(json, taxonCount);
        library.faults = fromJsonArray(json["faults"], problemFromJson);
        return library;
    }

    const QJsonValue& m_json;
    const QString& m_path;
    const QJsonArray m_ancestors;
};

} // namespace

QJsonObject toJson(const Problem& problem) {
    return compactObject(
        {{"file", problem.file}, {"place", problem.place}, {"what", problem.what}, {"remedy", problem.remedy}});
}

Problem problemFromJson(const QJsonValue& json) {
    return {json["file"].toString(), json["place"].toString(), json["what"].toString(), json["remedy"].toString()};
}

QJsonObject toJson(const SourceFile& file) {
    return {{"path", file.path}, {"sha256", file.sha256}};
}

SourceFile sourceFileFromJson(const QJsonValue& json) {
    return {json["path"].toString(), json["sha256"].toString()};
}

QJsonObject toJson(const Cohort& cohort) {
    AncestorList ancestors;
    const QJsonArray taxa = toJsonArray(cohort.taxa, [&](const Taxon& taxon) {
        return compactObject({{"taxid", taxon.taxid},
                              {"name", taxon.name},
                              {"parent", taxon.ancestors.empty() ? QJsonValue() : ancestors.add(taxon.ancestors)},
                              {"unresolved", taxon.unresolved},
                              {"host", taxon.host}});
    });
    return compactObject({{"taxa", taxa},
                          {"ancestors", ancestors.json()},
                          {"libraries", toJsonArray(cohort.libraries, libraryJson)},
                          {"unit", unitSymbol(cohort.unit)},
                          {"unit_stated", cohort.unitStated},
                          {"denominator", cohort.denominator == Denominator::Report ? "report" : "sample_sheet"},
                          {"rank", cohort.rank},
                          {"classifier", cohort.classifier},
                          {"database", cohort.database},
                          {"sources", toJsonArray(cohort.sources, [](const SourceFile& file) { return toJson(file); })},
                          {"notices", problemsJson(cohort.notices)},
                          {"failures", problemsJson(cohort.failures)}});
}

Cohort cohortFromJson(const QJsonValue& json, const QString& path) {
    return CohortParser(json, path).cohort();
}

} // namespace decant::io
