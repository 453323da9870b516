#include "core/io/counts/count_table.h"
#include "core/io/tr.h"

namespace decant::io::formats::centrifuge_report {
namespace {

const Header* headerOf(const CountSource& source) {
    return source.headerWith({"taxid", "numuniquereads"});
}

CountFile read(const CountSource& source) {
    const Header& header = *headerOf(source);
    std::vector<SampleColumn> columns{{header.find({"numuniquereads"}), source.sampleName()}};
    if (header.has({"numreads"})) {
        columns.push_back({header.find({"numreads"}), source.sampleName()});
    }
    CountFile file = readTaxaByRow(source, header.row, TaxonColumns(header), columns);
    if (file.samples.size() > 1) {
        // numReads counts a read once for each of its hits.
        std::vector<RowCount>& counts = file.samples.front().counts;
        std::vector<qint64> unique(file.taxa.size());
        for (const RowCount& count : counts) {
            unique[count.taxon] = count.reads;
        }
        for (RowCount count : file.samples.back().counts) {
            count.reads -= unique[count.taxon];
            count.shared = true;
            if (count.reads > 0) {
                counts.push_back(count);
            }
        }
        file.samples.pop_back();
    }
    file.rank = TaxonRank::Species;
    file.direct = true;
    file.classifier = "Centrifuge";
    return file;
}

} // namespace

CountFormat format() {
    return {Tr::tr("Centrifuge report"), CountFormat::Kind::Classifier,
            [](const CountSource& source) { return headerOf(source) != nullptr; }, read};
}

} // namespace decant::io::formats::centrifuge_report
