#include "core/io/counts/count_format.h"
#include "core/io/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace decant::io::formats::mpa_report {
namespace {

bool recognises(const CountSource& source) {
    static const QRegularExpression domain("^[dk]__?[A-Z][a-z]+$");
    static const QRegularExpression path(R"(^[a-z]__?[^|]+\|[a-z]_)");
    const auto labelMatches = [&](const QRegularExpression& pattern) {
        return std::any_of(source.headers.begin(), source.headers.end(),
                           [&](const Header& row) { return source.grid->text(row.row, 0).contains(pattern); });
    };
    return labelMatches(domain) && (labelMatches(path) || source.headers.size() == 1);
}

CountFile refuse(const CountSource& source) {
    throw InputError({source.path,
                      {},
                      Tr::tr("This is an mpa-style report, which has no taxids and no unclassified reads."),
                      Tr::tr("Bring Kraken's standard report instead: use --report without --use-mpa-style.")});
}

} // namespace

CountFormat format() {
    return {Tr::tr("mpa-style report"), CountFormat::Kind::Unusable, recognises, refuse};
}

} // namespace decant::io::formats::mpa_report
