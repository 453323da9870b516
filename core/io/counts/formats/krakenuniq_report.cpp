#include "core/io/counts/tree_report.h"
#include "core/io/tr.h"

#include <QRegularExpression>

namespace decant::io::formats::krakenuniq_report {
namespace {

const Header* headerOf(const CountSource& source) {
    return source.headerWith({"reads", "taxreads", "taxid", "rank", "taxname"});
}

CountFile read(const CountSource& source) {
    const Header& header = *headerOf(source);
    CountFile file = readTreeReport(source, {header.row + 1,
                                             {{source.sampleName(), header.find({"reads"}), header.find({"taxreads"})}},
                                             header.find({"rank"}),
                                             header.find({"taxid"}),
                                             header.find({"taxname"})});
    file.classifier = "KrakenUniq";
    static const QRegularExpression database(R"( DB:(?:\S*/)?([^/\s]+)/? DB_SIZE:)");
    file.database = database.match(source.grid->text(0, 0).left(4096)).captured(1);
    return file;
}

} // namespace

CountFormat format() {
    return {Tr::tr("KrakenUniq report"), CountFormat::Kind::Classifier,
            [](const CountSource& source) { return headerOf(source) != nullptr; }, read};
}

} // namespace decant::io::formats::krakenuniq_report
