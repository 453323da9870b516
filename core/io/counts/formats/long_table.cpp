#include "core/io/counts/count_table.h"
#include "core/io/counts/read_cells.h"
#include "core/io/quoting.h"
#include "core/io/sheet/roles.h"
#include "core/io/tables/small_table.h"
#include "core/io/tr.h"

#include <algorithm>

/// A row for each taxon of each sample. Without a column of samples, the file is one sample.
namespace decant::io::formats::long_table {
namespace {

const QStringList readsKeys{
    "reads",         "readcount",     "readcounts",  "count",         "counts",      "nreads",     "numreads",
    "numberofreads", "assignedreads", "mappedreads", "readsassigned", "readnum",     "readnumber", "readsnum",
    "readsnumber",   "rawreads",      "rawcount",    "rawcounts",     "newestreads", "序列数",     "reads数"};

const Header* headerOf(const CountSource& source) {
    for (const Header& header : source.headers) {
        const TaxonColumns taxa(header);
        const bool likeSampleSheet =
            taxa.id < 0 && taxa.any() && !columnsSuiting(Role::Concentration, source.grid->texts(header.row)).empty();
        const bool shares =
            header.has(sampleHeaders()) && std::any_of(header.keys.begin(), header.keys.end(), isShareKey);
        if (taxa.any() && !likeSampleSheet && (header.has(readsKeys) || shares)) {
            return &header;
        }
    }
    return nullptr;
}

/// Whether a column that is not about the taxa or the samples starts with a whole number.
bool holdsOtherCounts(const CountSource& source, const Header& header) {
    for (int column = 0; column < header.keys.size() && header.row + 1 < source.grid->rows(); ++column) {
        const QString& key = header.keys[column];
        if (!isShareKey(key) && !describesTaxa(key) && !sampleHeaders().contains(key) &&
            parseDigits(source.grid->cell(header.row + 1, column))) {
            return true;
        }
    }
    return false;
}

int readsColumn(const CountSource& source, const Header& header) {
    QStringList candidates;
    for (int column = 0; column < header.keys.size(); ++column) {
        if (readsKeys.contains(header.keys[column])) {
            candidates << source.grid->text(header.row, column);
        }
    }
    if (candidates.isEmpty()) {
        // phyloseq and mia call any value an abundance, counts included.
        if (header.has({"abundance"})) {
            return header.find({"abundance"});
        }
        throw holdsOtherCounts(source, header) ? noColumnOfReads(source.path) : onlyShares(source.path);
    }
    if (candidates.size() > 1 && header.keys.count("reads") != 1) {
        throw InputError(source.grid->problem(
            header.row, Tr::tr("Several columns could hold the reads: %1.").arg(listed(candidates)),
            Tr::tr("Give the header \"reads\" to the right one only.")));
    }
    return header.find(readsKeys);
}

CountFile read(const CountSource& source) {
    const Header& header = *headerOf(source);
    const LongColumns columns{header.find(sampleHeaders()), readsColumn(source, header), TaxonColumns(header)};
    if (columns.sample < 0) {
        return readTaxaByRow(source, header.row, columns.taxa, {{columns.reads, source.sampleName()}});
    }
    CountFile file = readRowPerCount(source, header.row, columns);
    refuseRepeatedTaxa(file, source.path);
    if (!header.has(readsKeys)) {
        refuseRoundedShares(file, source.path, 1);
    }
    file.asListed = header.has({"otuid", "featureid", "asvid", "otu", "asv"}) && !columns.taxa.idsAreTaxids;
    return file;
}

} // namespace

CountFormat format() {
    return {Tr::tr("Long table"), CountFormat::Kind::LongTable,
            [](const CountSource& source) { return headerOf(source) != nullptr; }, read};
}

} // namespace decant::io::formats::long_table
