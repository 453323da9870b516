#include "tests/fit/simulation.h"

#include "core/io/sequences/fasta.h"
#include "core/io/tables/small_table.h"
#include "core/numerics/random.h"

#include <QDir>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace decant::fit {
namespace {

constexpr std::uint64_t simulationSeed = 7;

enum class Kinship { None, Distant, Order, Genus, Species, Eukaryote };

Kinship kinshipOf(const Genome& cell, const Genome& other) {
    if (other.eukaryote) {
        return Kinship::Eukaryote;
    }
    if (cell.genus == other.genus) {
        return cell.species == other.species ? Kinship::Species : Kinship::Genus;
    }
    return cell.order == other.order ? Kinship::Order : Kinship::Distant;
}

double logUniform(numerics::Random& random, double low, double high) {
    return low * std::pow(high / low, random.uniform());
}

/// The cell, then its contaminants.
std::vector<int> chooseGenomes(const std::vector<Genome>& genomes, Kinship wanted, numerics::Random& random) {
    for (int attempt = 0; attempt < 1000; ++attempt) {
        const auto cell = static_cast<int>(random.below(genomes.size()));
        std::vector<int> chosen;
        for (int other = 0; other < std::ssize(genomes); ++other) {
            if (kinshipOf(genomes[cell], genomes[other]) == wanted) {
                chosen.push_back(other);
            }
        }
        if (!genomes[cell].eukaryote && (wanted == Kinship::None || !chosen.empty())) {
            random.shuffle(chosen);
            chosen.resize(
                std::min<std::size_t>(chosen.size(), wanted == Kinship::Distant && random.uniform() < 0.4 ? 2 : 1));
            chosen.insert(chosen.begin(), cell);
            return chosen;
        }
    }
    throw std::runtime_error("The genomes must include a eukaryote, and pairs from one genus and from one order.");
}

/// How an assembly falls into contigs.
struct Breakage {
    double median = 0;
    double sigma = 1.2;
    double shortest = 0;
    double scrapShare = 0; ///< Of the pieces, those that are a few hundred bases long whatever the median.
};

Breakage usualBreakage(numerics::Random& random) {
    return {logUniform(random, 1500, 12'000), 0.9 + 0.6 * random.uniform(), logUniform(random, 300, 1000)};
}

/// From shattered to nearly closed, of even length or not, with or without a heap of scraps.
Breakage unusualBreakage(numerics::Random& random) {
    Breakage breakage{logUniform(random, 200, 300'000), random.below(3) == 0 ? 0.05 : 1.5 * random.uniform()};
    breakage.shortest = logUniform(random, 150, std::min(0.8 * breakage.median, 2000.0));
    if (random.below(3) == 0) {
        breakage.shortest = 150;
        breakage.scrapShare = 1 / (1 + 300 / (breakage.median * logUniform(random, 0.02, 0.5)));
    }
    return breakage;
}

/// Nearly every contig is one or two genes long.
Breakage shatteredBreakage(numerics::Random& random) {
    return {logUniform(random, 700, 2000), 0.5 * random.uniform() * random.uniform(), 500};
}

/// All of the sequences, as shuffled pieces of log-normal length.
std::vector<std::string_view> fragment(const std::vector<std::string>& sequences, const Breakage& breakage,
                                       numerics::Random& random) {
    std::vector<std::string_view> pieces;
    for (std::string_view rest : sequences) {
        while (!rest.empty()) {
            const double length = random.uniform() < breakage.scrapShare
                                      ? logUniform(random, 180, 500)
                                      : breakage.median * std::exp(breakage.sigma * random.normal());
            const std::string_view piece = rest.substr(0, static_cast<std::size_t>(length));
            rest.remove_prefix(piece.size());
            if (static_cast<double>(piece.size()) >= breakage.shortest) {
                pieces.push_back(piece);
            }
        }
    }
    random.shuffle(pieces);
    return pieces;
}

/// Joins the last contigs, which are foreign, to the first, which are the cell's.
void addChimeras(std::size_t count, Mixed& mixed) {
    for (std::size_t index = 0; index < count; ++index) {
        std::string_view& own = mixed.sequences[index];
        const std::string_view foreign = mixed.sequences.back();
        mixed.origins[index] = foreign.size() > own.size() ? mixed.origins.back() : mixed.cell;
        own = mixed.chimeras.emplace_back(std::string(own).append(foreign));
        mixed.sequences.pop_back();
        mixed.origins.pop_back();
    }
}

/// Adds pieces until the next would overshoot `bases` by more than half of its length. Returns the bases added.
double addPieces(const std::vector<std::string_view>& pieces, double bases, int origin, Mixed& mixed) {
    double added = 0;
    for (const std::string_view piece : pieces) {
        if (added + static_cast<double>(piece.size()) / 2 <= bases) {
            added += static_cast<double>(piece.size());
            mixed.sequences.push_back(piece);
            mixed.origins.push_back(origin);
        }
    }
    return added;
}

/// Plasmids have many copies, so a cell that is far from complete may still hold them whole. They move between hosts,
/// so a cell gets its own or those of a genome with a like G+C.
void addPlasmids(const std::vector<Genome>& genomes, const Breakage& breakage, numerics::Random& random, Mixed& mixed) {
    constexpr double widestGcGap = 0.06;
    const Genome& cell = genomes[mixed.cell];
    std::vector<const Genome*> donors;
    for (const Genome& genome : genomes) {
        if (!genome.plasmids.empty() && std::abs(genome.gc - cell.gc) < widestGcGap) {
            donors.push_back(&genome);
        }
    }
    const Genome* donor =
        cell.plasmids.empty() && !donors.empty() && random.below(5) == 0 ? donors[random.below(donors.size())] : &cell;
    Breakage ofPlasmids = breakage;
    ofPlasmids.median *= logUniform(random, 0.7, 4);
    addPieces(fragment(donor->plasmids, ofPlasmids, random), logUniform(random, 30'000, 1'000'000), mixed.cell, mixed);
}

/// In a closed genome, the short sequences beside the chromosome are plasmids.
void setPlasmidsApart(Genome& genome) {
    constexpr std::size_t mostReplicons = 8;
    constexpr std::size_t longestPlasmid = 700'000;
    std::vector<std::string>& sequences = genome.sequences;
    std::ranges::stable_sort(sequences, std::greater(), [](const std::string& sequence) { return sequence.size(); });
    std::size_t bases = 0;
    for (const std::string& sequence : sequences) {
        bases += sequence.size();
    }
    const bool closed = sequences.size() <= mostReplicons && 5 * sequences.front().size() > 3 * bases;
    while (closed && sequences.size() > 1 && sequences.back().size() < std::min(longestPlasmid, bases / 8)) {
        genome.plasmids.push_back(std::move(sequences.back()));
        sequences.pop_back();
    }
    const std::string& longest = sequences.front();
    const auto strong =
        std::ranges::count_if(longest, [](char base) { return std::string_view("GCgc").find(base) < 4; });
    genome.gc = static_cast<double>(strong) / static_cast<double>(longest.size());
}

} // namespace

std::vector<Genome> readGenomes(const QString& folder) {
    const QDir files(folder);
    std::vector<Genome> genomes;
    for (const io::SmallTableRow& row : io::readSmallTable(
             files.filePath("genomes.tsv"), {{{"file"}}, {{"domain"}}, {{"order"}}, {{"genus"}}, {{"species"}}})) {
        genomes.push_back({row.cells[1] == "Eukaryota", row.cells[2], row.cells[3], row.cells[4]});
        for (io::Contig& contig : io::readAssembly(files.filePath(row.cells[0])).contigs) {
            genomes.back().sequences.push_back(std::move(contig.sequence));
        }
        setPlasmidsApart(genomes.back());
    }
    return genomes;
}

Mixed simulateAssembly(const std::vector<Genome>& genomes, int number) {
    using enum Kinship;
    constexpr std::array kinships{None, Distant, None, Order, Distant, None, Genus, Distant, None, Eukaryote};
    numerics::Random random(simulationSeed, number);
    const std::vector<int> chosen = chooseGenomes(genomes, kinships[number % kinships.size()], random);

    const std::uint64_t style = random.below(10);
    const bool shattered = style == 0;
    const bool unusual = style > 0 && style <= 3;
    const Breakage breakage = shattered ? shatteredBreakage(random)
                              : unusual ? unusualBreakage(random)
                                        : usualBreakage(random);
    const double completeness = shattered ? logUniform(random, 0.06, 0.5)
                                : unusual ? logUniform(random, 0.06, 1.2)
                                          : 0.08 + 0.92 * random.uniform();
    const double share = logUniform(random, shattered ? 0.05 : 0.01, unusual || shattered ? 0.5 : 0.4);

    Mixed mixed{chosen.front()};
    const std::vector<std::string_view> pieces = fragment(genomes[mixed.cell].sequences, breakage, random);
    double available = 0;
    for (const std::string_view piece : pieces) {
        available += static_cast<double>(piece.size());
    }
    const double own = addPieces(pieces, completeness * available, mixed.cell, mixed);
    addPlasmids(genomes, breakage, random, mixed);
    const std::size_t ownContigs = mixed.sequences.size();
    for (std::size_t index = 1; index < chosen.size(); ++index) {
        const double bases = own * share / (1 - share) / static_cast<double>(chosen.size() - 1);
        Breakage foreign = breakage;
        foreign.median *= logUniform(random, 0.4, 2.5);
        mixed.foreignBases +=
            addPieces(fragment(genomes[chosen[index]].sequences, foreign, random), bases, chosen[index], mixed);
    }
    if (unusual && random.below(2) == 0) {
        addChimeras(random.below(1 + std::min(ownContigs, mixed.sequences.size() - ownContigs) / 4), mixed);
    }
    return mixed;
}

} // namespace decant::fit
