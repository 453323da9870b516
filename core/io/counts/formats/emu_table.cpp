#include "core/io/counts/count_table.h"
#include "core/io/tr.h"

#include <QFileInfo>

#include <algorithm>

/// Emu's table for one sample, or several joined by `emu combine-outputs`. Its counts are estimates, with fractions.
namespace decant::io::formats::emu_table {
namespace {

const Header* headerOf(const CountSource& source) {
    for (const QStringList& keys : {QStringList{"abundance", "estimatedcounts"},
                                    QStringList{"taxid", "abundance", "species", "genus", "superkingdom"}}) {
        if (const Header* header = source.headerWith(keys); header != nullptr && !header->has({"reads", "sample"})) {
            return header;
        }
    }
    // Nothing in a joined table says what made it.
    const QString name = QFileInfo(source.path).fileName();
    const auto joined = std::find_if(source.headers.begin(), source.headers.end(), [](const Header& header) {
        return std::any_of(header.keys.begin(), header.keys.end(), describesTaxa);
    });
    return name.startsWith("emu-combined") && !name.contains("taxonomy") && joined != source.headers.end() ? &*joined
                                                                                                           : nullptr;
}

std::vector<SampleColumn> samplesOf(const CountSource& source, const Header& header) {
    if (header.has({"estimatedcounts"})) {
        return {{header.find({"estimatedcounts"}), source.sampleName()}};
    }
    if (header.has({"abundance"}) || !QFileInfo(source.path).fileName().contains("counts")) {
        throw InputError({source.path,
                          {},
                          Tr::tr("This table of Emu's holds relative abundances and no read counts."),
                          Tr::tr("Run Emu with --keep-counts, and join its tables with --counts.")});
    }
    std::vector<SampleColumn> samples =
        columnsOfSamples(*source.grid, header, {"subspecies", "speciessubgroup", "speciesgroup", "clade"});
    // The copy that Emu makes of a sample without its rare taxa is joined too.
    std::erase_if(samples, [&](const SampleColumn& sample) {
        const qsizetype copy = sample.name.lastIndexOf("-threshold-");
        return copy > 0 && header.has({headerKey(sample.name.first(copy))});
    });
    return samples;
}

CountFile read(const CountSource& source) {
    const Header& header = *headerOf(source);
    const auto relabel = [](TaxonLabel& label) {
        const bool unassigned = label.id.startsWith("un") || label.id.startsWith("mapped_") ||
                                (label.id.isEmpty() && label.name.isEmpty() && label.lineage.isEmpty());
        label = unassigned ? TaxonLabel{"0"} : label;
        label.pooled = label.id.isEmpty();
    };
    TaxonColumns taxa(header);
    taxa.name = taxa.any() ? taxa.name : header.find({"family", "order", "class", "phylum", "superkingdom"});
    CountFile file = readTaxaByRow(source, header.row, taxa, samplesOf(source, header), {relabel, true});
    sumTotalsIfComplete(file);
    file.direct = true;
    file.classifier = "Emu";
    return file;
}

} // namespace

CountFormat format() {
    return {Tr::tr("Emu table"), CountFormat::Kind::Classifier,
            [](const CountSource& source) { return headerOf(source) != nullptr; }, read};
}

} // namespace decant::io::formats::emu_table
