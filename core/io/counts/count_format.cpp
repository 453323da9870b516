#include "core/io/counts/count_format.h"

#include "core/io/sheet/sample_names.h"

#include <algorithm>

namespace decant::io {

#define DECANT_COUNT_FORMAT(name)                                                                                      \
    namespace formats::name {                                                                                          \
    CountFormat format();                                                                                              \
    }
#include "count_formats.inc"
#undef DECANT_COUNT_FORMAT

CountSource::CountSource(const Grid& grid, const CountHints& hints)
    : grid(&grid), path(grid.origin().path), hints(hints), headers(headerCandidates(grid)) {}

CountSource::CountSource(const QJsonObject& json, QString path, const CountHints& hints)
    : json(&json), path(std::move(path)), hints(hints) {}

const Header* CountSource::headerWith(const QStringList& keys) const {
    const auto found = std::find_if(headers.begin(), headers.end(), [&](const Header& header) {
        return std::all_of(keys.begin(), keys.end(), [&](const QString& key) { return header.keys.contains(key); });
    });
    return found == headers.end() ? nullptr : &*found;
}

QString CountSource::sampleName() const {
    return sampleNameOfFile(path);
}

std::optional<CountFormat> formatOf(const CountSource& source) {
    std::vector<CountFormat> all{
#define DECANT_COUNT_FORMAT(name) formats::name::format(),
#include "count_formats.inc"
#undef DECANT_COUNT_FORMAT
    };
    std::stable_sort(all.begin(), all.end(), [](const auto& a, const auto& b) { return a.kind < b.kind; });
    const auto found =
        std::find_if(all.begin(), all.end(), [&](const auto& format) { return format.recognises(source); });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

} // namespace decant::io
