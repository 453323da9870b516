#include "core/io/counts/count_table.h"
#include "core/io/tr.h"

#include <QFileInfo>

#include <algorithm>

/// Emu's table for one sample, or several joined by `emu combine-outputs`. Its counts are estimates, with fractions.
namespace decant::io::formats::emu_table {
namespace {

const Header* headerOf(const CountSource& source) {
    for (const QStringList& keys : {QStringList{"taxid", "abundance", "estimatedcounts"},
                                    QStringList{"taxid", "abundance", "species", "genus", "superkingdom"}}) {
        if (const Header* header = source.headerWith(keys); header != nullptr && !header->has({"reads", "sample"})) {
            return header;
        }
    }
    // Nothing in a joined table says what made it.
    return QFileInfo(source.path).fileName().startsWith("emu-combined") ? source.headerWith({"superkingdom"}) : nullptr;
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
    static const QStringList lowRanks{"subspecies", "speciessubgroup", "speciesgroup", "clade", ""};
    std::vector<SampleColumn> samples;
    for (int column = header.find({"superkingdom"}) + 1; column < header.keys.size(); ++column) {
        if (!lowRanks.contains(header.keys[column])) {
            samples.push_back({column, source.grid->usedText(header.row, column)});
        }
    }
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
    CountFile file =
        readTaxaByRow(source, header.row, TaxonColumns(header), samplesOf(source, header), {relabel, true});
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
