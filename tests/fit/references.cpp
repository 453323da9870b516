#include "tests/fit/references.h"

#include "core/numerics/random.h"
#include "core/singlecell/suspects/human.h"
#include "tests/fit/training.h"

#include <QtEndian>

#include <tbb/parallel_sort.h>

#include <map>

namespace decant::fit {
namespace {

using namespace singlecell;
using namespace singlecell::extended;

constexpr std::uint64_t repeatedMark = 1ULL << 7; ///< No letter has this bit.

/// Each peptide of a genome once, with repeatedMark if the genome has it more often.
std::vector<std::uint64_t> peptidesOf(const Genome& genome) {
    std::vector<std::uint64_t> all;
    std::vector<Peptide> peptides;
    for (const std::string& sequence : genome.sequences) {
        const std::vector<Base> bases = basesOf(sequence);
        for (const ReadingFrame& gene : findGenes(bases)) {
            readPeptides(bases, gene, peptides);
            std::ranges::transform(peptides, std::back_inserter(all), &Peptide::letters);
        }
    }
    tbb::parallel_sort(all);
    std::vector<std::uint64_t> distinct;
    for (const std::uint64_t peptide : all) {
        if (!distinct.empty() && (distinct.back() & ~repeatedMark) == peptide) {
            distinct.back() |= repeatedMark;
        } else {
            distinct.push_back(peptide);
        }
    }
    return distinct;
}

std::vector<Base> pieceOf(std::string_view sequence, numerics::Random& random) {
    const auto length = std::min(sequence.size(), static_cast<std::size_t>(220 * std::pow(60, random.uniform())));
    return basesOf(sequence.substr(random.below(sequence.size() - length + 1), length));
}

/// Mycoplasmas and several uncultured phyla read TGA as an amino acid, which breaks their genes up for findGenes.
void spellTryptophanAsTga(std::vector<Base>& bases) {
    for (const ReadingFrame& gene : findGenes(bases)) {
        for (int position = gene.begin; position < gene.end; position += 3) {
            if (geneticCode[codonAt(bases, position, gene.reverse) % unknownCodon] == 'W') {
                bases[gene.reverse ? position : position + 2] = baseCode(gene.reverse ? 'T' : 'A');
            }
        }
    }
}

} // namespace

HousekeepingPeptides findHousekeeping(const std::vector<Genome>& genomes) {
    constexpr std::size_t peptidesInLine = 12;
    std::map<QString, const Genome*> orders;
    for (const Genome& genome : genomes) {
        if (!genome.eukaryote) {
            orders.emplace(genome.order, &genome);
        }
    }
    std::vector<std::uint64_t> all;
    for (const auto& [order, genome] : orders) {
        std::ranges::copy(peptidesOf(*genome), std::back_inserter(all));
    }
    const auto lettersOf = [](std::uint64_t peptide) { return peptide & ~repeatedMark; };
    tbb::parallel_sort(all, [&](std::uint64_t a, std::uint64_t b) { return lettersOf(a) < lettersOf(b); });
    QByteArray text;
    for (auto run = all.begin(); run != all.end();) {
        const auto end = std::find_if(run, all.end(), [&](auto other) { return lettersOf(other) != lettersOf(*run); });
        const auto once = std::count(run, end, lettersOf(*run));
        if (8 * once >= std::ssize(orders) && 4 * once >= 3 * (end - run)) {
            const quint64 letters = qToBigEndian<quint64>(lettersOf(*run));
            text.append(reinterpret_cast<const char*>(&letters), peptideLength);
            text += (text.size() + 1) % (peptidesInLine * (peptideLength + 1)) == 0 ? '\n' : ' ';
        }
        run = end;
    }
    return HousekeepingPeptides(text.trimmed() + '\n');
}

Classifier fitHuman(const std::vector<Genome>& genomes, const io::Assembly& human) {
    constexpr int piecesOfEachGenome = 1500;
    constexpr int humanPieces = 4000;
    constexpr float humanWeight = 0.1F; // Few contigs are human, and losing a cell's own is the worse fault.
    numerics::Random random(1);
    std::vector<Example> examples;
    const auto add = [&](const std::vector<Base>& bases, bool isHuman) {
        if (const auto likeness = suspects::humanLikeness(bases)) {
            examples.push_back({likeness->features, isHuman, isHuman ? humanWeight : 1});
        }
    };
    for (const Genome& genome : genomes) {
        for (int piece = 0; piece < piecesOfEachGenome && genome.genus != "Homo"; ++piece) {
            std::vector<Base> bases = pieceOf(genome.sequences.front(), random);
            if (piece % 4 == 0) {
                spellTryptophanAsTga(bases);
            }
            add(bases, false);
        }
    }
    for (int piece = 0; piece < humanPieces; ++piece) {
        add(pieceOf(human.contigs[piece % 4 == 0 ? human.contigs.size() - 1 : 0].sequence, random), true);
    }
    return train(examples, {4, 0.5F});
}

} // namespace decant::fit
