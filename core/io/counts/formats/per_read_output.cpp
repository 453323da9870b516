#include "core/io/counts/count_format.h"
#include "core/io/tr.h"

#include <algorithm>

namespace decant::io::formats::per_read_output {
namespace {

bool recognises(const CountSource& source) {
    const auto classifiesRead = [&](const Header& row) {
        return row.keys.size() >= 3 && (row.keys[0] == "c" || row.keys[0] == "u");
    };
    return source.headerWith({"readid", "seqid", "taxid"}) != nullptr ||
           (!source.headers.empty() && std::all_of(source.headers.begin(), source.headers.end(), classifiesRead));
}

CountFile refuse(const CountSource& source) {
    throw InputError({source.path,
                      {},
                      Tr::tr("This is the per-read output of Kraken or a similar classifier, not its report."),
                      Tr::tr("Bring the report instead: the file that Kraken's --report option, centrifuge-kreport or "
                             "kaiju2table writes.")});
}

} // namespace

CountFormat format() {
    return {Tr::tr("Per-read output"), CountFormat::Kind::Unusable, recognises, refuse};
}

} // namespace decant::io::formats::per_read_output
