#include "core/plate/sequence_copies.h"

#include "core/io/tr.h"
#include "core/plate/plate_actions.h"
#include "core/plate/plate_words.h"
#include "core/singlecell/wells/copies.h"

#include <tbb/parallel_for.h>

#include <algorithm>

namespace decant::plate {

std::vector<SequenceCopy> findCopies(const CuratedPlate& plate, const SharedCuration& sample,
                                     const std::vector<int>& contigs, const AssemblyPlaces& moved,
                                     const numerics::Progress& progress) {
    const io::Assembly own = rereadAssembly(*sample->screening, moved, progress.part(0));
    std::vector<std::string_view> sequences;
    sequences.reserve(contigs.size());
    bool hasLeak = false;
    for (const int contig : contigs) {
        hasLeak |= sample->screening->cleansing.calls[contig].reason == singlecell::Reason::Leak;
        sequences.emplace_back(own.contigs[contig].sequence);
    }
    const singlecell::wells::CopyFinder finder(sequences);
    std::vector<std::vector<SequenceCopy>> found(plate.size());
    tbb::parallel_for(std::size_t(0), plate.size(), [&](std::size_t index) {
        const SharedCuration& other = plate[index];
        if (other->name != sample->name && other->isCell()) {
            for (const auto& [contig, share] :
                 finder.copiesIn(rereadAssembly(*other->screening, moved, progress.part(0)))) {
                if (!hasLeak || other->screening->cleansing.calls[contig].reason != singlecell::Reason::Cell) {
                    found[index].push_back({other, contig, share});
                }
            }
        }
        progress.advance(1.0 / static_cast<double>(plate.size()));
    });
    std::vector<SequenceCopy> copies;
    copies.reserve(contigs.size());
    for (const int contig : contigs) {
        copies.push_back({sample, contig});
    }
    for (const std::vector<SequenceCopy>& some : found) {
        copies.insert(copies.end(), some.begin(), some.end());
    }
    std::erase_if(copies, [](const SequenceCopy& copy) {
        return copy.sample->calls[copy.contig].decision == singlecell::ContigDecision::Remove;
    });
    return copies;
}

std::vector<review::Decision> removeCopies(const std::vector<SequenceCopy>& copies) {
    std::vector<review::Decision> decisions;
    decisions.reserve(copies.size());
    for (const SequenceCopy& copy : copies) {
        decisions.push_back(decideContigs(*copy.sample, {copy.contig}, singlecell::ContigDecision::Remove).front());
    }
    return decisions;
}

io::Table copyTable(const std::vector<SequenceCopy>& copies) {
    using Row = const SequenceCopy&;
    const auto of = [rows = std::make_shared<const std::vector<SequenceCopy>>(copies)](auto cell) {
        return [rows, cell](int row) { return io::Cell(cell((*rows)[row])); };
    };
    return {
        static_cast<int>(copies.size()),
        {{"sample", Tr::tr("Sample"), of([](Row c) { return c.sample->name; })},
         {"contig", Tr::tr("Contig"), of([](Row c) { return c.sample->screening->contigs[c.contig].name; })},
         {"length", Tr::tr("Length"), of([](Row c) { return qint64(c.sample->screening->contigs[c.contig].length); })},
         {"share", Tr::tr("In the selection"), of([](Row c) { return c.share; }), io::Look::Percent},
         {"decision", Tr::tr("Decision"), of([](Row c) { return termOf(c.sample->calls[c.contig].decision); })},
         {"basis", Tr::tr("Basis"), of([](Row c) { return basisTerm(*c.sample, c.contig); })}}};
}

} // namespace decant::plate
