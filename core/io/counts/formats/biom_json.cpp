#include "core/io/counts/count_format.h"
#include "core/io/counts/read_cells.h"
#include "core/io/counts/taxon_rows.h"
#include "core/io/files/input_limits.h"
#include "core/io/tr.h"

#include <QJsonArray>
#include <QVariant>

/// BIOM 1.0, sparse or dense.
namespace decant::io::formats::biom_json {
namespace {

InputError damaged(const CountSource& source) {
    return InputError({source.path,
                       {},
                       Tr::tr("The values of this BIOM table do not fit its rows and columns."),
                       Tr::tr("Export it again.")});
}

TaxonLabel labelOf(const QJsonValue& row) {
    const QJsonValue taxonomy = row["metadata"]["taxonomy"];
    return {row["id"].toVariant().toString(),
            {},
            TaxonRank::Unknown,
            taxonomy.isString() ? splitLineage(taxonomy.toString()) : taxonomy.toVariant().toStringList()};
}

CountFile read(const CountSource& source) {
    const QJsonObject& json = *source.json;
    checkSampleCount(source.path, json["columns"].toArray().size());
    CountFile file;
    TaxonRows taxonRows(file, source.path);
    std::vector<int> taxa;
    for (const QJsonValue row : json["rows"].toArray()) {
        source.hints.progress.checkCancelled();
        taxa.push_back(taxonRows.add(labelOf(row)));
    }
    for (const QJsonValue column : json["columns"].toArray()) {
        file.samples.push_back({column["id"].toVariant().toString().trimmed()});
    }
    const auto addCount = [&](qint64 row, qint64 column, const QJsonValue& value) {
        if (row < 0 || row >= std::ssize(taxa) || column < 0 || column >= std::ssize(file.samples)) {
            throw damaged(source);
        }
        const qint64 reads = readsOfJson(value, source.path, file.samples[column].name);
        if (reads > 0) {
            file.samples[column].counts.push_back({taxa[row], taxa[row], reads});
        }
    };
    const QJsonArray data = json["data"].toArray();
    const bool sparse = json["matrix_type"] == "sparse";
    if (!json["data"].isArray() || (!sparse && data.size() != std::ssize(taxa))) {
        throw damaged(source);
    }
    for (qsizetype index = 0; index < data.size(); ++index) {
        const QJsonArray entry = data[index].toArray();
        if (entry.size() != (sparse ? 3 : std::ssize(file.samples))) {
            throw damaged(source);
        }
        if (sparse) {
            addCount(entry[0].toInteger(-1), entry[1].toInteger(-1), entry[2]);
            continue;
        }
        for (qsizetype column = 0; column < entry.size(); ++column) {
            addCount(index, column, entry[column]);
        }
    }
    refuseRepeatedTaxa(file, source.path);
    file.asListed = true;
    return file;
}

} // namespace

CountFormat format() {
    return {Tr::tr("BIOM table"), CountFormat::Kind::Classifier,
            [](const CountSource& source) { return source.json != nullptr && source.json->contains("matrix_type"); },
            read};
}

} // namespace decant::io::formats::biom_json
