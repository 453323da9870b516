#include "core/io/counts/count_format.h"
#include "core/io/tr.h"

namespace decant::io::formats::metaphlan_profile {
namespace {

bool recognises(const CountSource& source) {
    return source.grid != nullptr &&
           (source.grid->cell(0, 0).starts_with("#mpa_") || source.headerWith({"cladename"}) != nullptr ||
            source.headerWith({"metaphlan2analysis"}) != nullptr);
}

CountFile refuse(const CountSource& source) {
    throw InputError({source.path,
                      {},
                      Tr::tr("This is a MetaPhlAn profile, which holds relative abundances and no read counts."),
                      Tr::tr("Bring reports from a read classifier instead, such as Kraken 2, Centrifuge or Kaiju.")});
}

} // namespace

CountFormat format() {
    return {Tr::tr("MetaPhlAn profile"), CountFormat::Kind::Unusable, recognises, refuse};
}

} // namespace decant::io::formats::metaphlan_profile
