#include "core/singlecell/rrna/naming.h"

#include "core/io/sequences/fasta.h"
#include "core/singlecell/bases.h"

#include <QSet>

#include <numeric>
#include <span>

namespace decant::singlecell::rrna {
namespace {

constexpr int namingWordBases = 12;
constexpr std::uint32_t namingWordMask = (1U << 2 * namingWordBases) - 1;
constexpr std::size_t alignedReferences = 10;
constexpr int namingSieveBits = 19;

std::uint32_t namingHash(std::uint32_t word) {
    return (word & namingWordMask) * 0x9e37'79b1U >> (32 - namingSieveBits);
}

struct NamedSequences {
    io::Assembly references = io::readAssembly(":/rrna/named-16s.fna.gz", {}, io::Hashing::Off);
    std::vector<std::vector<std::uint32_t>> hashes; ///< Of each reference's words, end to end.

    NamedSequences() {
        for (const io::Contig& reference : references.contigs) {
            std::vector<std::uint32_t>& words = hashes.emplace_back(reference.sequence.size() / namingWordBases);
            const char* letter = reference.sequence.data();
            for (std::uint32_t& word : words) {
                for (int base = 0; base < namingWordBases; ++base) {
                    word = word << 2 | (baseCode(*letter++) & 3U);
                }
                word = namingHash(word);
            }
        }
    }
};

const NamedSequences& namedSequences() {
    static const NamedSequences named;
    return named;
}

struct Comparison16s {
    int columns = 0;
    int differences = 0;
};

/// The fewest edits that take two sequences from their starts to the end of either (Ukkonen's diagonals). It gives up,
/// with no columns, after `mostEdits`.
Comparison16s compareToAnEnd(std::string_view first, std::string_view second, int mostEdits) {
    const auto firstSize = static_cast<int>(first.size());
    const auto secondSize = static_cast<int>(second.size());
    std::vector<int> reached{-1}; // In `first`, for the diagonals from -edits to edits.
    for (int edits = 0; edits <= mostEdits; ++edits) {
        std::vector<int> next(2 * edits + 1);
        const auto before = [&](int diagonal) {
            return std::abs(diagonal) < std::max(1, edits) ? reached[diagonal + std::max(0, edits - 1)] : -2;
        };
        for (int diagonal = -edits; diagonal <= edits; ++diagonal) {
            int at = std::max({before(diagonal) + 1, before(diagonal - 1) + 1, before(diagonal + 1)});
            while (at < firstSize && at - diagonal < secondSize &&
                   (first[at] == second[at - diagonal] || second[at - diagonal] == 'N')) {
                ++at;
            }
            if (at >= firstSize || at - diagonal >= secondSize) {
                return {std::max(at, at - diagonal), edits};
            }
            next[diagonal + edits] = at;
        }
        reached = std::move(next);
    }
    return {0, mostEdits + 1};
}

/// Aligns outward from the middle one of the words that the two share. Gives 0 once it cannot beat `best`.
double identityOf(std::string_view gene, std::string_view reference, std::span<const std::uint32_t> hashes,
                  const std::vector<bool>& inGene, double best) {
    std::vector<std::pair<int, int>> anchors; // The diagonal, and the place in the gene.
    for (int word = 0; word < std::ssize(hashes); ++word) {
        const int place = word * namingWordBases;
        if (const std::size_t at =
                inGene[hashes[word]] ? gene.find(reference.substr(place, namingWordBases)) : gene.npos;
            at != gene.npos) {
            anchors.emplace_back(place - static_cast<int>(at), static_cast<int>(at));
        }
    }
    if (anchors.empty()) {
        return 0;
    }
    std::ranges::sort(anchors);
    const auto [diagonal, at] = anchors[anchors.size() / 2];
    const auto backwards = [](std::string_view text) { return std::string(text.rbegin(), text.rend()); };
    const auto mostEdits = static_cast<int>((1 - best) * static_cast<double>(std::max(gene.size(), reference.size())));
    const Comparison16s right = compareToAnEnd(gene.substr(at), reference.substr(at + diagonal), mostEdits);
    const Comparison16s left = compareToAnEnd(
        backwards(gene.substr(0, at)), backwards(reference.substr(0, at + diagonal)), mostEdits - right.differences);
    const int columns = left.columns + right.columns;
    const int differences = left.differences + right.differences;
    return differences > mostEdits || 2 * columns < std::ssize(gene) ? 0
                                                                     : 1 - static_cast<double>(differences) / columns;
}

} // namespace

NearestSequence nearestSequence(std::string_view gene) {
    std::vector<bool> inGene(1 << namingSieveBits);
    std::uint32_t word = 0;
    for (const char letter : gene) {
        word = word << 2 | (baseCode(letter) & 3U);
        inGene[namingHash(word)] = true;
    }
    const NamedSequences& named = namedSequences();
    std::vector<std::pair<std::ptrdiff_t, int>> ranking;
    ranking.reserve(named.hashes.size());
    for (int index = 0; index < std::ssize(named.hashes); ++index) {
        ranking.emplace_back(-std::ranges::count_if(named.hashes[index], [&](auto hash) { return inGene[hash]; }),
                             index);
    }
    std::ranges::partial_sort(ranking, ranking.begin() + alignedReferences);
    NearestSequence nearest;
    for (const auto& [words, index] : std::span(ranking).first(alignedReferences)) {
        const io::Contig& reference = named.references.contigs[index];
        if (const double identity = identityOf(gene, reference.sequence, named.hashes[index], inGene, nearest.identity);
            identity > nearest.identity) {
            nearest = {QString::fromUtf8(reference.header), identity};
        }
    }
    return nearest;
}

QString phylumOfTaxon(const QString& taxon) {
    const QByteArray name = QString(taxon).replace('_', ' ').simplified().toLower().toUtf8();
    QSet<QString> phyla;
    for (const QByteArray& wanted : {name, name.split(' ').front()}) {
        const bool open = phyla.isEmpty() && !wanted.isEmpty();
        for (const io::Contig& reference : namedSequences().references.contigs) {
            if (open && (reference.header.toLower() + ';').contains(';' + wanted + ';')) {
                phyla << NearestSequence{QString::fromUtf8(reference.header)}.phylum();
            }
        }
    }
    return phyla.size() == 1 ? *phyla.begin() : QString();
}

} // namespace decant::singlecell::rrna
