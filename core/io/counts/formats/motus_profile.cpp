#include "core/io/counts/count_table.h"
#include "core/io/tables/numbers.h"
#include "core/io/tr.h"

#include <QRegularExpression>

#include <algorithm>

/// The profile of mOTUs 2 or 3, single or merged. The mOTUs of one species add up.
namespace decant::io::formats::motus_profile {
namespace {

const Header* headerOf(const CountSource& source) {
    return source.headerWith({"consensustaxonomy"});
}

CountFile read(const CountSource& source) {
    const Header& header = *headerOf(source);
    TaxonColumns taxa(header);
    taxa.name = header.find({"consensustaxonomy"});
    std::vector<SampleColumn> samples = columnsOfSamples(*source.grid, header, {"consensustaxonomy", "motu"});
    for (SampleColumn& sample : samples) {
        sample.name = header.keys[sample.column] == "unnamedsample" ? source.sampleName() : sample.name;
    }
    const auto hasShare = [&](const Header& row) {
        const std::string_view cell = source.grid->cell(row.row, samples.front().column);
        return cell.size() > 3 && cell.starts_with("0.");
    };
    if (!samples.empty() && std::any_of(source.headers.begin(), source.headers.end(), hasShare)) {
        throw InputError({source.path,
                          {},
                          Tr::tr("This mOTUs profile holds relative abundances and no read counts."),
                          Tr::tr("Run \"motus profile\" with -c.")});
    }
    const auto relabel = [](TaxonLabel& label) {
        static const QRegularExpression cluster(R"(\s*\[\w*mOTU\w*\]$)");
        label.name = label.name == "-1" ? "unassigned" : label.name.remove(cluster).simplified();
        label.pooled = true;
    };
    CountFile file = readTaxaByRow(source, header.row, taxa, samples, {relabel});
    file.direct = true;
    file.classifier = "mOTUs";
    return file;
}

} // namespace

CountFormat format() {
    return {Tr::tr("mOTUs profile"), CountFormat::Kind::Classifier,
            [](const CountSource& source) { return headerOf(source) != nullptr; }, read};
}

} // namespace decant::io::formats::motus_profile
