#include "core/singlecell/rrna/search.h"

#include "core/singlecell/bases.h"
#include "core/singlecell/rrna/seeds.h"

#include <algorithm>
#include <cctype>
#include <cmath>

namespace decant::singlecell::rrna {
namespace {

constexpr int bandMargin = 64;
constexpr int leastGeneScore = 50 * scorePerBit;
constexpr int shortestGene = 396; ///< A quarter of a gene, as in barrnap.
constexpr int shortestAtContigEnd = 100;
constexpr int contigEndSlack = 30; ///< An alignment stops early where a contig ends in a variable region.
constexpr double wholeGeneShare = 0.8;

/// The profiles, in the order of Domain.
const SeedIndex& builtInProfiles() {
    static const SeedIndex index({readProfile(":/rrna/bacteria-16s.hmm"), readProfile(":/rrna/archaea-16s.hmm")});
    return index;
}

std::string geneSequence(std::string_view contig, const Gene& gene) {
    constexpr std::string_view codes = "ACGTURYKMBDHV";
    constexpr std::string_view complements = "TGCAAYRMKVHDB";
    std::string sequence(contig.substr(gene.start, gene.end - gene.start));
    for (char& base : sequence) {
        base = static_cast<char>(std::toupper(base));
        if (const std::size_t code = codes.find(base); gene.reverse && code != std::string_view::npos) {
            base = complements[code];
        }
    }
    if (gene.reverse) {
        std::reverse(sequence.begin(), sequence.end());
    }
    return sequence;
}

std::optional<Gene> geneAt(std::string_view contig, const Candidate& candidate) {
    const Profile& profile = builtInProfiles().profile(candidate.profile);
    const int length = static_cast<int>(contig.size());
    const int columns = static_cast<int>(profile.size());
    const DiagonalBand band{candidate.band.lowest - bandMargin, candidate.band.highest + bandMargin};
    const int from = std::max(0, band.lowest);
    std::vector<std::uint8_t> bases;
    for (int position = from; position < std::min(length, band.highest + columns); ++position) {
        bases.push_back(strandBase(contig, candidate.reverse, position));
    }
    const Alignment found = align(profile, bases, {band.lowest - from, band.highest - from});
    const int start = from + found.start;
    const int end = from + found.end;
    const bool cutOff = start <= contigEndSlack || end >= length - contigEndSlack;
    if (found.score < leastGeneScore || end - start < (cutOff ? shortestAtContigEnd : shortestGene)) {
        return std::nullopt;
    }
    Gene gene;
    gene.start = candidate.reverse ? length - end : start;
    gene.end = gene.start + end - start;
    gene.reverse = candidate.reverse;
    gene.domain = static_cast<Domain>(candidate.profile);
    gene.bits = std::round(found.score * 10.0 / scorePerBit) / 10;
    gene.partial = found.lastColumn + 1 - found.firstColumn < wholeGeneShare * columns;
    gene.sequence = geneSequence(contig, gene);
    return gene;
}

/// Of genes that mostly overlap, keeps the one with the best score.
std::vector<Gene> bestOfEachLocus(std::vector<Gene> genes) {
    std::stable_sort(genes.begin(), genes.end(), [](const Gene& a, const Gene& b) { return a.start < b.start; });
    std::vector<Gene> kept;
    for (Gene& gene : genes) {
        const bool sameLocus =
            !kept.empty() &&
            2 * (kept.back().end - gene.start) > std::min(gene.end - gene.start, kept.back().end - kept.back().start);
        if (!sameLocus) {
            kept.push_back(std::move(gene));
        } else if (gene.bits > kept.back().bits) {
            kept.back() = std::move(gene);
        }
    }
    return kept;
}

} // namespace

std::vector<Gene> findGenes(const io::Assembly& assembly, const numerics::Progress& progress) {
    std::vector<Gene> genes;
    for (int contig = 0; contig < static_cast<int>(assembly.contigs.size()); ++contig) {
        progress.checkCancelled();
        const std::string& sequence = assembly.contigs[contig].sequence;
        std::vector<Gene> found;
        for (const Candidate& candidate : builtInProfiles().candidates(sequence)) {
            progress.checkCancelled();
            if (std::optional<Gene> gene = geneAt(sequence, candidate)) {
                gene->contig = contig;
                found.push_back(std::move(*gene));
            }
        }
        for (Gene& gene : bestOfEachLocus(std::move(found))) {
            const auto copy = std::ranges::find(genes, gene.sequence, &Gene::sequence);
            gene.nearest = copy == genes.end() ? nearestSequence(gene.sequence) : copy->nearest;
            genes.push_back(std::move(gene));
        }
    }
    return genes;
}

} // namespace decant::singlecell::rrna
