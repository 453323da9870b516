#include "core/io/counts/count_table.h"
#include "core/io/tr.h"

#include <algorithm>

/// The abundance table of EPI2ME's wf-metagenomics and wf-16s: a lineage, a column for each sample, and their sum.
namespace decant::io::formats::epi2me_table {
namespace {

const Header* headerOf(const CountSource& source) {
    const Header* header = source.headerWith({"tax"});
    const auto hasLineage = [&](const Header& row) {
        return source.grid->text(row.row, header->find({"tax"})).contains(';');
    };
    return header != nullptr && std::any_of(source.headers.begin(), source.headers.end(), hasLineage) ? header
                                                                                                      : nullptr;
}

CountFile read(const CountSource& source) {
    const Header& header = *headerOf(source);
    TaxonColumns taxa(header);
    taxa.name = -1;
    taxa.ranks.clear();
    taxa.lineage = header.find({"tax"});
    CountFile file = readTaxaByRow(source, header.row, taxa, columnsOfSamples(*source.grid, header, {"tax"}));
    sumTotalsIfComplete(file);
    file.direct = true;
    file.classifier = "EPI2ME";
    return file;
}

} // namespace

CountFormat format() {
    return {Tr::tr("EPI2ME abundance table"), CountFormat::Kind::Classifier,
            [](const CountSource& source) { return headerOf(source) != nullptr; }, read};
}

} // namespace decant::io::formats::epi2me_table
