#include "core/io/counts/count_table.h"
#include "core/io/tr.h"

namespace decant::io::formats::centrifuge_report {
namespace {

const Header* headerOf(const CountSource& source) {
    return source.headerWith({"taxid", "numuniquereads"});
}

CountFile read(const CountSource& source) {
    const Header& header = *headerOf(source);
    // numReads counts a read once for each of its hits.
    CountFile file = readTaxaByRow(source, header.row, TaxonColumns(header),
                                   {{header.find({"numuniquereads"}), source.sampleName()}});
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
