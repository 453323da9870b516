#include "core/io/cohort/cohort_json.h"

#include "core/io/files/input_limits.h"
#include "core/io/saved/input_fields.h"
#include "core/io/saved/packed_numbers.h"
#include "core/io/saved/specimen_fields.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace decant::io {

/// One of the taxa that lineages are made of, which is saved once however many it lies above.
struct SavedAncestor : TaxonName {
    int parent = -1;
};

/// What few detections have.
struct SavedDetail {
    int detection = 0;
    std::vector<StrainReads> strains;
    std::optional<qint64> distinctMinimizers;
    bool proteinOnly = false;
};

/// What a library's description leaves out.
struct SavedCounts {
    QString packed; ///< Base64 of LEB128 numbers: for each detection the step to its taxon, its reads and minimizers.
    std::vector<SavedDetail> details;
    QStringList headers;
    QStringList cells;
};

struct SavedLinks {
    std::vector<SavedAncestor> ancestors;
    std::vector<int> parents; ///< For each taxon, an index into `ancestors` or -1.
    std::vector<SavedCounts> counts;
};

static void describe(auto& fields, Is<SavedAncestor> auto& ancestor) {
    fields("taxid", ancestor.taxid);
    fields("name", ancestor.name);
    fields("parent", ancestor.parent);
}

static void describe(auto& fields, Is<StrainReads> auto& row) {
    fields("taxid", row.strain.taxid);
    fields("name", row.strain.name);
    fields("reads", row.reads);
}

static void describe(auto& fields, Is<SavedDetail> auto& detail) {
    fields("detection", detail.detection);
    fields.added("strains", detail.strains);
    fields.added("distinct_minimizers", detail.distinctMinimizers);
    fields.added("protein_only", detail.proteinOnly);
}

static void describe(auto& fields, Is<SavedCounts> auto& counts) {
    fields("packed", counts.packed);
    fields("details", counts.details);
    fields("headers", counts.headers);
    fields("cells", counts.cells);
}

static void describe(auto& fields, Is<SavedLinks> auto& links) {
    fields("ancestors", links.ancestors);
    fields("parents", links.parents);
    fields("counts", links.counts);
}

static void describe(auto& fields, Is<Taxon> auto& taxon) {
    fields.added("taxid", taxon.taxid);
    fields.added("name", taxon.name);
    fields.added("unresolved", taxon.unresolved);
    fields.added("host", taxon.host);
    fields.added("rank", taxon.rank);
    fields.added("class", taxon.organismClass);
    fields.added("genus", taxon.genus);
}

static void describe(auto& fields, Is<Library> auto& library) {
    fields.added("name", library.name);
    fields.added("counts_name", library.countsName);
    fields.added("has_counts", library.hasCounts);
    fields.added("in_sheet", library.inSheet);
    fields.added("total_reads", library.totalReads);
    fields.added("concentration", library.concentration);
    fields.added("input_mass", library.inputMass);
    fields.added("type", library.type);
    fields.added("run", library.run);
    fields.added("lot", library.lot);
    fields.added("protocol", library.protocol);
    fields.added("faults", library.faults);
    fields.added("spike_in_reads", library.spikeInReads);
    fields.added("plate", library.plate);
    fields.added("well", library.well);
    describeIso(fields, "run_date", library.runDate);
    fields.added("specimen", library.specimen);
    fields.added("report_reads", library.reportReads);
    fields.added("unclassified_reads", library.unclassifiedReads);
    fields.added("explained_reads", library.explainedReads);
}

static void describe(auto& fields, Is<Cohort> auto& cohort) {
    fields.added("taxa", cohort.taxa);
    fields.added("libraries", cohort.libraries);
    fields("unit", cohort.unit);
    fields.added("unit_stated", cohort.unitStated);
    fields("denominator", cohort.denominator);
    fields.added("rank", cohort.rank);
    fields.added("classifier", cohort.classifier);
    fields.added("database", cohort.database);
    fields.added("taxonomy", cohort.taxonomy);
    fields.added("sources", cohort.sources);
    fields.added("notices", cohort.notices);
    fields.added("failures", cohort.failures);
}

namespace {

SavedCounts savedCountsOf(const Library& library) {
    SavedCounts counts{{}, {}, library.columns.keys(), library.columns.values()};
    QByteArray bytes;
    int previous = -1;
    for (int index = 0; index < std::ssize(library.detections); ++index) {
        const Detection& detection = library.detections[index];
        appendPacked(bytes, detection.taxon - std::exchange(previous, detection.taxon));
        appendPacked(bytes, detection.reads);
        appendPacked(bytes, detection.distinctMinimizers);
        if (!detection.strains.empty() || detection.proteinOnly) {
            counts.details.push_back({index, detection.strains, {}, detection.proteinOnly});
        }
    }
    counts.packed = QString::fromLatin1(bytes.toBase64());
    return counts;
}

SavedLinks savedLinksOf(const Cohort& cohort) {
    SavedLinks links;
    std::map<std::tuple<int, QString, QString>, int> indexes;
    for (const Taxon& taxon : cohort.taxa) {
        int parent = -1;
        for (const TaxonName& ancestor : taxon.ancestors) {
            const auto [place, isNew] = indexes.try_emplace({parent, ancestor.taxid, ancestor.name}, indexes.size());
            if (isNew) {
                links.ancestors.push_back({ancestor, parent});
            }
            parent = place->second;
        }
        links.parents.push_back(parent);
    }
    for (const Library& library : cohort.libraries) {
        links.counts.push_back(savedCountsOf(library));
    }
    return links;
}

/// Format 1 wrote a taxid, a name and a number as an array.
QJsonArray namedTriples(const QJsonValue& triples, const char* third) {
    return toJsonArray(triples.toArray(), [&](const QJsonValue& triple) {
        return QJsonObject{{"taxid", triple[0]}, {"name", triple[1]}, {third, triple[2]}};
    });
}

SavedCounts countsOfFormat1(const QJsonValue& json, const QString& path) {
    Library library;
    const QJsonObject columns = json["columns"].toObject();
    for (auto cell = columns.begin(); cell != columns.end(); ++cell) {
        library.columns[cell.key()] = cell.value().toString();
    }
    const QJsonArray taxa = json["taxa"].toArray();
    const QJsonArray reads = json["reads"].toArray();
    requireIntact(taxa.size() == reads.size(), path);
    for (qsizetype index = 0; index < taxa.size(); ++index) {
        requireIntact(taxa[index].toInt(-1) >= 0 && taxa[index].toInt() < limits::taxa, path);
        library.detections.push_back({taxa[index].toInt(), reads[index].toInteger()});
    }
    SavedCounts counts = savedCountsOf(library);
    counts.details = fromJsonArray(json["details"], [&](const QJsonValue& value) {
        QJsonObject detail = value.toObject();
        detail["strains"] = namedTriples(value["strains"], "reads");
        return loadedFields<SavedDetail>(detail, path);
    });
    return counts;
}

SavedLinks linksOfFormat1(const QJsonValue& json, const QString& path) {
    return {fromJsonArray(namedTriples(json["ancestors"], "parent"),
                          [&](const QJsonValue& one) { return loadedFields<SavedAncestor>(one.toObject(), path); }),
            fromJsonArray(json["taxa"], [](const QJsonValue& taxon) { return taxon["parent"].toInt(-1); }),
            fromJsonArray(json["libraries"], [&](const QJsonValue& one) { return countsOfFormat1(one, path); })};
}

void restoreCounts(Library& library, SavedCounts counts, qint64 taxonCount, const QString& path) {
    requireIntact(library.totalReads.value_or(1) > 0 && library.concentration.value_or(1) > 0 &&
                      library.inputMass.value_or(1) > 0 && library.spikeInReads.value_or(0) >= 0 &&
                      counts.headers.size() == counts.cells.size(),
                  path);
    for (qsizetype column = 0; column < counts.headers.size(); ++column) {
        library.columns[counts.headers[column]] = counts.cells[column];
    }
    const QByteArray bytes = QByteArray::fromBase64(counts.packed.toLatin1());
    library.detections.reserve(std::count_if(bytes.begin(), bytes.end(), [](char byte) { return (byte & 0x80) == 0; }) /
                               3);
    qint64 taxon = -1;
    for (QByteArrayView rest = bytes; !rest.isEmpty();) {
        const qint64 step = takePacked(rest);
        const qint64 reads = takePacked(rest);
        const qint64 minimizers = takePacked(rest);
        taxon += step;
        requireIntact(step > 0 && taxon < taxonCount && reads > 0 && reads <= limits::reads && minimizers >= 0, path);
        library.detections.push_back({static_cast<int>(taxon), reads, {}, minimizers});
    }
    for (SavedDetail& detail : counts.details) {
        requireIntact(detail.detection >= 0 && detail.detection < std::ssize(library.detections), path);
        Detection& detection = library.detections[detail.detection];
        detection.strains = std::move(detail.strains);
        detection.proteinOnly = detail.proteinOnly;
        if (detail.distinctMinimizers > 0) {
            detection.distinctMinimizers = detail.distinctMinimizers.value_or(0);
        }
    }
}

} // namespace

QJsonObject toJson(const Cohort& cohort) {
    QJsonObject json = savedFields(cohort);
    json["links"] = savedFields(savedLinksOf(cohort));
    return json;
}

Cohort cohortFromJson(const QJsonValue& json, const QString& path) {
    auto cohort = loadedFields<Cohort>(json.toObject(), path);
    SavedLinks links = json["links"].isObject() ? loadedFields<SavedLinks>(json["links"].toObject(), path)
                                                : linksOfFormat1(json, path);
    requireIntact(links.parents.size() == cohort.taxa.size() && links.counts.size() == cohort.libraries.size(), path);
    for (std::size_t taxon = 0; taxon < cohort.taxa.size(); ++taxon) {
        std::vector<TaxonName>& lineage = cohort.taxa[taxon].ancestors;
        for (int index = links.parents[taxon]; index >= 0; index = links.ancestors[index].parent) {
            requireIntact(index < std::ssize(links.ancestors) && std::ssize(lineage) < limits::lineageDepth, path);
            const TaxonName& ancestor = links.ancestors[index];
            lineage.push_back(ancestor);
        }
        std::reverse(lineage.begin(), lineage.end());
    }
    for (std::size_t index = 0; index < cohort.libraries.size(); ++index) {
        restoreCounts(cohort.libraries[index], std::move(links.counts[index]), std::ssize(cohort.taxa), path);
    }
    return cohort;
}

} // namespace decant::io
