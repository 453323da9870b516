#include "core/singlecell/extended/separation.h"

#include "core/singlecell/extended/grouping.h"

#include <algorithm>
#include <numeric>

namespace decant::singlecell::extended {
namespace {

constexpr float scrapKilobases = 0.45F;
constexpr double cleanBelow = 0.5;
constexpr double contaminatedFrom = 0.7;

/// Puts the contigs back in the assembly's order, with those that could not be judged in the first group, and counts
/// each group's contigs.
void placeContigs(const Composition& composition, const std::vector<Placement>& judged, Separation& separation) {
    separation.contigs.resize(composition.contigs.size() + composition.skipped.size());
    std::vector<Tally> tallies(separation.groups.size());
    for (std::size_t index = 0; index < judged.size(); ++index) {
        separation.contigs[composition.contigs[index].source] = judged[index];
        tallies[judged[index].group].add(composition.contigs[index].tally);
    }
    for (const SkippedContig& contig : composition.skipped) {
        separation.contigs[contig.source].flags = {.lowComplexity = contig.lowComplexity,
                                                   .tooShort = !contig.lowComplexity};
        tallies[0].add(contig.tally);
    }
    for (std::size_t index = 0; index < tallies.size(); ++index) {
        separation.groups[index].bases = std::llround(tallies[index].bases);
        separation.groups[index].contigs = static_cast<int>(tallies[index].contigs);
        separation.groups[index].gc = tallies[index].gc();
    }
}

/// Sorts the groups by size and drops the empty ones.
void sortGroups(Separation& separation) {
    std::vector<Group>& groups = separation.groups;
    std::vector<int> order(groups.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return groups[a].bases > groups[b].bases; });
    if (order[0] != 0) {
        // The host has lost a near tie, so the comparison between the two now describes the host.
        Group& largest = groups[order[0]];
        for (const auto measure :
             {&Group::probability, &Group::distance, &Group::lookAlikeShare, &Group::redundantShare}) {
            std::swap(groups[0].*measure, largest.*measure);
        }
    }
    std::vector<Group> sorted;
    std::vector<int> numbers(groups.size(), 0);
    for (const int old : order) {
        if (sorted.empty() || groups[old].contigs > 0) {
            numbers[old] = static_cast<int>(sorted.size());
            sorted.push_back(groups[old]);
        }
    }
    groups = std::move(sorted);
    for (Placement& contig : separation.contigs) {
        contig.group = numbers[contig.group];
        contig.rival = numbers[contig.rival];
    }
}

/// Scraps alone show only the most blatant contamination, so finding none in them does not make an assembly clean.
bool isMostlyScraps(const SignatureSpace& space) {
    return (space.kilobases >= scrapKilobases).select(space.kilobases, 0).sum() < fewestJudgedKilobases;
}

Verdict verdictOf(const Separation& separation, bool mostlyScraps) {
    if (separation.contamination >= contaminatedFrom) {
        return Verdict::Contaminated;
    }
    const bool holdsStranger = std::any_of(separation.groups.begin(), separation.groups.end(),
                                           [](const Group& group) { return group.probability >= contaminatedFrom; });
    if (separation.contamination >= cleanBelow || holdsStranger || separation.cellIsAmbiguous) {
        return Verdict::Warning;
    }
    if (mostlyScraps) {
        return separation.groups.size() > 1 ? Verdict::Warning : Verdict::TooSmall;
    }
    return Verdict::Clean;
}

void passVerdict(double contamination, bool mostlyScraps, Separation& separation) {
    for (int group = 1; group < std::ssize(separation.groups); ++group) {
        separation.cellIsAmbiguous |= rivalsFirst(separation, group);
    }
    separation.contamination = contamination;
    separation.verdict = verdictOf(separation, mostlyScraps);
    separation.confidence = separation.verdict == Verdict::TooSmall ? 0 : std::max(contamination, 1 - contamination);
}

} // namespace

Separation separate(const io::Assembly& assembly, const numerics::Progress& progress) {
    return separate(assembly, fittedClassifiers(), progress);
}

Separation separate(const io::Assembly& assembly, const Classifiers& classifiers, const numerics::Progress& progress) {
    std::vector<std::string_view> sequences;
    sequences.reserve(assembly.contigs.size());
    for (const io::Contig& contig : assembly.contigs) {
        sequences.emplace_back(contig.sequence);
    }
    Composition composition = measureComposition(sequences, progress.part(0.8));
    Separation separation;
    if (!composition.isEnoughToJudge()) {
        separation.groups.resize(1);
        placeContigs(composition, std::vector<Placement>(composition.contigs.size()), separation);
        progress.advance(0.2);
        return separation;
    }
    const Survey survey = surveyOf(std::move(composition), classifiers.homologues, progress.part(0.2));
    const Grouping grouping = groupClusters(survey, classifiers);
    separation.groups = grouping.groups;
    placeContigs(survey.composition, grouping.contigs, separation);
    sortGroups(separation);
    const Features features = grouping.strongest.joinedTo(survey.assemblyFeatures());
    passVerdict(classifiers.assembly.probability(features), isMostlyScraps(survey.space), separation);
    return separation;
}

} // namespace decant::singlecell::extended
