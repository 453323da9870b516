#include "core/io/counts/count_format.h"
#include "core/io/counts/read_cells.h"
#include "core/io/counts/taxon_rows.h"
#include "core/io/files/input_limits.h"
#include "core/io/quoting.h"
#include "core/io/tr.h"

/// {"sample": {"taxid": reads, ...}, ...}
namespace decant::io::formats::json_map {
namespace {

bool recognises(const CountSource& source) {
    return source.json != nullptr && !source.json->isEmpty() && source.json->begin()->isObject();
}

CountFile read(const CountSource& source) {
    checkSampleCount(source.path, source.json->size());
    CountFile file;
    TaxonRows taxonRows(file, source.path);
    QHash<QString, int> taxa;
    for (auto entry = source.json->begin(); entry != source.json->end(); ++entry) {
        source.hints.progress.checkCancelled();
        SampleCounts sample{entry.key().trimmed()};
        if (!entry->isObject()) {
            throw InputError({source.path,
                              {},
                              Tr::tr("\"%1\" is not a map of taxa to reads.").arg(excerpt(sample.name)),
                              Tr::tr("Write each sample as {\"taxid\": reads}.")});
        }
        const QJsonObject counts = entry->toObject();
        for (auto count = counts.begin(); count != counts.end(); ++count) {
            if (const qint64 reads = readsOfJson(count.value(), source.path, sample.name); reads > 0) {
                const QString key = count.key();
                auto taxon = taxa.constFind(key);
                taxon = taxon == taxa.constEnd() ? taxa.insert(key, taxonRows.add({key.trimmed()})) : taxon;
                sample.counts.push_back({*taxon, *taxon, reads});
            }
        }
        file.samples.push_back(std::move(sample));
    }
    refuseRepeatedTaxa(file, source.path);
    return file;
}

} // namespace

CountFormat format() {
    return {Tr::tr("JSON map of samples"), CountFormat::Kind::OtherTable, recognises, read};
}

} // namespace decant::io::formats::json_map
