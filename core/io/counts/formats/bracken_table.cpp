#include "core/io/counts/count_table.h"
#include "core/io/tr.h"

#include <QRegularExpression>

/// Bracken's own table for one sample, or several combined by its script.
namespace decant::io::formats::bracken_table {
namespace {

const Header* headerOf(const CountSource& source) {
    return source.headerWith({"taxonomyid", "taxonomylvl"});
}

std::vector<SampleColumn> samplesOf(const CountSource& source, const Header& header) {
    if (header.has({"newestreads"})) {
        return {{header.find({"newestreads"}), source.sampleName()}};
    }
    static const QRegularExpression ofReads("[_ ]num$", QRegularExpression::CaseInsensitiveOption);
    std::vector<SampleColumn> samples;
    for (int column = 0; column < header.keys.size(); ++column) {
        if (const QString title = source.grid->text(header.row, column); title.contains(ofReads)) {
            samples.push_back({column, title.chopped(4)});
        }
    }
    return samples;
}

bool recognises(const CountSource& source) {
    const Header* header = headerOf(source);
    return header != nullptr && !samplesOf(source, *header).empty();
}

CountFile read(const CountSource& source) {
    const Header& header = *headerOf(source);
    CountFile file = readTaxaByRow(source, header.row, TaxonColumns(header), samplesOf(source, header));
    file.classifier = "Bracken";
    return file;
}

} // namespace

CountFormat format() {
    return {Tr::tr("Bracken table"), CountFormat::Kind::Classifier, recognises, read};
}

} // namespace decant::io::formats::bracken_table
