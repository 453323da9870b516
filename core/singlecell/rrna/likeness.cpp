#include "core/singlecell/rrna/likeness.h"

#include <algorithm>
#include <string_view>
#include <unordered_set>

namespace decant::singlecell::rrna {
namespace {

/// The distinct 12-mers that hold no unknown base.
std::unordered_set<std::string_view> wordsOfGene(std::string_view sequence) {
    constexpr std::size_t length = 12;
    std::unordered_set<std::string_view> words;
    for (std::size_t start = 0; start + length <= sequence.size(); ++start) {
        if (const auto word = sequence.substr(start, length);
            word.find_first_not_of("ACGT") == std::string_view::npos) {
            words.insert(word);
        }
    }
    return words;
}

} // namespace

QString phylumOf(const Gene& gene) {
    constexpr int shortestTelling = 500;
    return gene.nearest.isNear() && gene.end - gene.start >= shortestTelling ? gene.nearest.phylum() : QString();
}

bool areOfTwoOrganisms(const Gene& first, const Gene& second) {
    if (first.partial || second.partial) {
        return !phylumOf(first).isEmpty() && !phylumOf(second).isEmpty() && phylumOf(first) != phylumOf(second);
    }
    // Even with its differences scattered, a copy must differ at over a tenth of its bases to share so few words.
    constexpr double leastShared = 0.25;
    const auto ofFirst = wordsOfGene(first.sequence);
    const auto ofSecond = wordsOfGene(second.sequence);
    const auto shared =
        std::count_if(ofFirst.begin(), ofFirst.end(), [&](auto word) { return ofSecond.contains(word); });
    return static_cast<double>(shared) < leastShared * static_cast<double>(std::min(ofFirst.size(), ofSecond.size()));
}

} // namespace decant::singlecell::rrna
