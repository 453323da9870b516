#include "core/io/counts/count_table.h"
#include "core/io/tables/numbers.h"
#include "core/io/tables/small_table.h"
#include "core/io/tr.h"

#include <algorithm>

/// taxpasta's wide, long and single-sample tables, whose counts are direct.
namespace decant::io::formats::taxpasta_table {
namespace {

const Header* headerOf(const CountSource& source) {
    const Header* header = source.headerWith({"taxonomyid"});
    return header != nullptr && !header->has({"taxonomylvl", "reads", "readcount", "counts"}) ? header : nullptr;
}

std::vector<SampleColumn> samplesOf(const CountSource& source, const Header& header) {
    if (header.has({"count"})) {
        return {{header.find({"count"}), source.sampleName()}};
    }
    static const QStringList annotations{"", "taxonomyid", "name", "rank", "lineage", "idlineage", "ranklineage"};
    std::vector<SampleColumn> samples;
    for (int column = 0; column < header.keys.size(); ++column) {
        if (!annotations.contains(header.keys[column])) {
            samples.push_back({column, source.grid->text(header.row, column)});
        }
    }
    return samples;
}

bool recognises(const CountSource& source) {
    const Header* header = headerOf(source);
    // A table that was turned on its side keeps the corner, and has taxids for samples.
    const auto hasTaxid = [&](const Header& row) {
        return parseDigits(source.grid->cell(row.row, header->find({"taxonomyid"}))).has_value();
    };
    return header != nullptr && !samplesOf(source, *header).empty() &&
           (!header->has(sampleHeaders()) || header->has({"count"})) &&
           (header == &source.headers.back() || std::any_of(source.headers.begin(), source.headers.end(), hasTaxid));
}

CountFile read(const CountSource& source) {
    const Header& header = *headerOf(source);
    const TaxonColumns taxa(header);
    CountFile file =
        header.has(sampleHeaders())
            ? readRowPerCount(source, header.row, {header.find(sampleHeaders()), header.find({"count"}), taxa})
            : readTaxaByRow(source, header.row, taxa, samplesOf(source, header));
    refuseRepeatedTaxa(file, source.path);
    file.direct = true;
    // Without the unclassified reads, a column's sum is not the library's total.
    if (std::any_of(file.taxa.begin(), file.taxa.end(), [](const TaxonNode& taxon) { return taxon.taxid == "0"; })) {
        sumTotals(file);
    }
    return file;
}

} // namespace

CountFormat format() {
    return {Tr::tr("taxpasta table"), CountFormat::Kind::Classifier, recognises, read};
}

} // namespace decant::io::formats::taxpasta_table
