#include "core/io/counts/count_table.h"
#include "core/io/sheet/sample_names.h"
#include "core/io/tr.h"

/// The output of kaiju2table, whose samples are keyed by the path of their Kaiju output.
namespace decant::io::formats::kaiju_table {
namespace {

const Header* headerOf(const CountSource& source) {
    return source.headerWith({"file", "percent", "reads", "taxonname"});
}

CountFile read(const CountSource& source) {
    const Header& header = *headerOf(source);
    CountFile file =
        readRowPerCount(source, header.row, {header.find({"file"}), header.find({"reads"}), TaxonColumns(header)});
    refuseRepeatedTaxa(file, source.path);
    sumTotals(file);
    for (SampleCounts& sample : file.samples) {
        sample.name = sampleNameOfFile(sample.name.replace('\\', '/'));
    }
    for (TaxonNode& taxon : file.taxa) {
        if (taxon.name.startsWith("cannot be assigned") || taxon.name.startsWith("belong to a")) {
            taxon.taxid = "0";
        }
        // It writes "taxonid:562" for a taxon that it cannot name.
        if (taxon.name.startsWith("taxonid:")) {
            taxon.name.clear();
        }
    }
    file.direct = true;
    file.classifier = "Kaiju";
    return file;
}

} // namespace

CountFormat format() {
    return {Tr::tr("Kaiju table"), CountFormat::Kind::Classifier,
            [](const CountSource& source) { return headerOf(source) != nullptr; }, read};
}

} // namespace decant::io::formats::kaiju_table
