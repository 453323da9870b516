#include "core/io/counts/count_table.h"
#include "core/io/tables/numbers.h"
#include "core/io/tables/small_table.h"
#include "core/io/tr.h"

#include <algorithm>
#include <cstdlib>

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
    return columnsOfSamples(*source.grid, header);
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

/// taxpasta multiplies MetaPhlAn's percentages, which have five decimals, by a million and drops the fraction.
bool holdsScaledPercentages(const CountFile& file, const SampleCounts& sample) {
    constexpr qint64 whole = 100'000'000;
    static const QStringList domains{"2", "2157", "2759", "10239"};
    qint64 sum = 0;
    qint64 inDomains = 0;
    qint64 scaled = 0;
    for (const RowCount& count : sample.counts) {
        const QString& taxid = file.taxa[count.taxon].taxid;
        sum += count.reads;
        inDomains += domains.contains(taxid) ? count.reads : 0;
        scaled += (count.reads + 1) % 10 <= 1 && count.reads % 1000 != 0 && count.reads <= whole ? 1 : 0;
    }
    const qint64 rows = std::ssize(sample.counts);
    return std::abs(inDomains - whole) <= 100 || (rows >= 3 && 4 * scaled >= 3 * rows && sum >= whole - 10 * rows);
}

void refuseMetaphlan(const CountFile& file, const QString& path) {
    const auto scaled = std::count_if(file.samples.begin(), file.samples.end(),
                                      [&](const SampleCounts& sample) { return holdsScaledPercentages(file, sample); });
    if (scaled > 0 && 2 * scaled >= std::ssize(file.samples)) {
        throw InputError(
            {path,
             {},
             Tr::tr(
                 "These are MetaPhlAn's percentages, which taxpasta has multiplied by a million, and no read counts."),
             Tr::tr("Bring reports from a read classifier instead, such as Kraken 2, Centrifuge or Kaiju.")});
    }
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
    refuseMetaphlan(file, source.path);
    sumTotalsIfComplete(file);
    return file;
}

} // namespace

CountFormat format() {
    return {Tr::tr("taxpasta table"), CountFormat::Kind::Classifier, recognises, read};
}

} // namespace decant::io::formats::taxpasta_table
