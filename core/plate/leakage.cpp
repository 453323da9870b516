#include "core/plate/leakage.h"

#include "core/io/tr.h"

#include <map>

namespace decant::plate {

std::vector<Leakage> leakageOf(const CuratedPlate& plate) {
    std::vector<Leakage> all;
    for (const SharedCuration& sample : plate) {
        const singlecell::Screening& screening = *sample->screening;
        std::map<QString, singlecell::Tally> bySource;
        for (const singlecell::wells::Sharing& sharing : screening.sharings) {
            if (screening.cleansing.calls[sharing.contig].reason == singlecell::Reason::Leak) {
                bySource[sharing.source].add(screening.contigs[sharing.contig]);
            }
        }
        for (const auto& [source, contigs] : bySource) {
            all.push_back({source, sample->name, contigs});
        }
    }
    return all;
}

io::Table leakageTable(const CuratedPlate& plate) {
    const auto rows = std::make_shared<const std::vector<Leakage>>(leakageOf(plate));
    return {static_cast<int>(rows->size()),
            {{"from", Tr::tr("Leaked from"), [rows](int row) { return (*rows)[row].from; }},
             {"into", Tr::tr("Found in"), [rows](int row) { return (*rows)[row].into; }},
             {"contigs", Tr::tr("Contigs"), [rows](int row) { return qint64((*rows)[row].contigs.contigs); }},
             {"total_bp", Tr::tr("Size (bp)"), [rows](int row) { return (*rows)[row].contigs.bases; }}}};
}

} // namespace decant::plate
