#include "core/singlecell/extended/separation.h"

#include "core/singlecell/extended/axis.h"
#include "core/singlecell/extended/grouping.h"

#include <algorithm>
#include <numeric>

namespace decant::singlecell::extended {
namespace {

constexpr double cleanBelow = 0.5;
constexpr double contaminatedFrom = 0.7;

/// Puts the contigs back in the assembly's order, with those that could not be judged in the first group, and counts
/// each group's contigs.
void placeContigs(const Composition& composition, const std::vector<Placement>& judged, Separation& separation) {
    separation.contigs.resize(composition.contigs.size() + composition.skipped.size());
    std::vector<SequenceTally> tallies(separation.groups.size());
    for (std::size_t index = 0; index < judged.size(); ++index) {
        separation.contigs[composition.contigs[index].source] = judged[index];
        separation.contigs[composition.contigs[index].source].housekeepingGenes =
            static_cast<float>(composition.contigs[index].tally.housekeepingGenes);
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
        separation.groups[index].housekeepingGenes = tallies[index].housekeepingGenes;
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
    constexpr double supportedFrom = 0.55;
    const bool holdsChromosome = std::ranges::any_of(separation.groups, [&](const Group& group) {
        return group.probability >= supportedFrom && isLikeAChromosome(group, separation.groups.front());
    });
    if (separation.contamination >= (holdsChromosome ? supportedFrom : contaminatedFrom)) {
        return Verdict::Contaminated;
    }
    const bool holdsStranger = std::any_of(separation.groups.begin(), separation.groups.end(),
                                           [](const Group& group) { return group.probability >= contaminatedFrom; });
    if (separation.contamination >= cleanBelow || holdsStranger) {
        return Verdict::Warning;
    }
    if (mostlyScraps) {
        return separation.groups.size() > 1 ? Verdict::Warning : Verdict::TooSmall;
    }
    return Verdict::Clean;
}

/// The verdict weighs more than the groups do. If it is surer than they are together, those that hold a chromosome's
/// share of housekeeping genes make up the difference. And where one contaminant got in, a second is likelier.
void shareOutContamination(Separation& separation) {
    constexpr double oddsOfAnother = 3;
    const Group& first = separation.groups.front();
    double noneForeign = 1;
    for (const Group& group : separation.groups) {
        noneForeign *= 1 - group.probability;
    }
    for (Group& group : separation.groups) {
        if (group.probability > 0 && group.housekeepingGenes >= fewestTellingGenes && isLikeAChromosome(group, first)) {
            group.probability *= std::max(1.0, separation.contamination / (1 - noneForeign));
            if (isUnlikeTheHost(group.distance, group.lookAlikeShare)) {
                group.probability *= oddsOfAnother / (1 + (oddsOfAnother - 1) * group.probability);
            }
        }
    }
}

void passVerdict(double contamination, bool mostlyScraps, Separation& separation) {
    separation.contamination = contamination;
    separation.verdict = verdictOf(separation, mostlyScraps);
    if (separation.verdict == Verdict::Contaminated) {
        shareOutContamination(separation);
    }
    separation.confidence = separation.verdict == Verdict::TooSmall ? 0 : std::max(contamination, 1 - contamination);
}

/// The contig's signature and its variance without the operons of `genes`, or a variance of zero if too little is left.
std::pair<Eigen::VectorXf, float> signatureOutside(const std::vector<rrna::Gene>& genes, const Survey& survey,
                                                   int contig) {
    constexpr int beforeGene = 1000;
    constexpr int afterGene = 4500; // The spacer, and the 23S and 5S genes.
    constexpr float fewestKilobases = 3;
    const Composition& composition = survey.composition;
    const ProfiledContig& profiled = composition.contigs[contig];
    Eigen::VectorXf weights = composition.windowKilobases.segment(profiled.firstWindow, profiled.windows);
    for (const rrna::Gene& gene : genes) {
        for (int window = 0; gene.contig == profiled.source && window < profiled.windows; ++window) {
            const int middle = composition.windowMiddles[profiled.firstWindow + window];
            if (middle > gene.start - (gene.reverse ? afterGene : beforeGene) &&
                middle < gene.end + (gene.reverse ? beforeGene : afterGene)) {
                weights[window] = 0;
            }
        }
    }
    const float kilobases = weights.sum();
    const Eigen::VectorXf mean =
        composition.windows.middleCols(profiled.firstWindow, profiled.windows) * weights / std::max(1.0F, kilobases);
    return {survey.space.factor.triangularView<Eigen::Lower>().solve(mean),
            kilobases < fewestKilobases ? 0 : noiseOf(kilobases)};
}

void measureDistances(const Survey& survey, const std::vector<rrna::Gene>& genes, Separation& separation) {
    const std::vector<ProfiledContig>& contigs = survey.composition.contigs;
    const SignatureSpace& space = survey.space;
    Eigen::ArrayXf weights(space.noise.size());
    for (int contig = 0; contig < weights.size(); ++contig) {
        weights[contig] = separation.contigs[contigs[contig].source].group == 0 ? 1 / space.noise[contig] : 1e-9F;
    }
    const Eigen::VectorXf centre = space.contigs * weights.matrix() / weights.sum();
    const Eigen::ArrayXf misfits =
        (space.contigs.colwise() - centre).colwise().squaredNorm().transpose().array() / space.noise;
    const float usual =
        std::max<float>(signatureSize / 2.0F, std::exp((weights * (misfits + 1).log()).sum() / weights.sum()));
    for (int contig = 0; contig < weights.size(); ++contig) {
        float misfit = misfits[contig];
        if (std::ranges::binary_search(genes, contigs[contig].source, {}, &rrna::Gene::contig)) {
            const auto [signature, noise] = signatureOutside(genes, survey, contig);
            misfit = noise > 0 ? (signature - centre).squaredNorm() / noise : 0;
        }
        separation.contigs[contigs[contig].source].distance = std::sqrt(misfit / usual);
    }
}

std::vector<TwinContigs> twinsOf(const Survey& survey) {
    constexpr float surelyApart = 0.8F;
    std::vector<TwinContigs> twins;
    for (const HomologueLink& link : survey.redundancy.links) {
        if (link.apart >= surelyApart && link.contig < link.partner) {
            twins.push_back(
                {survey.composition.contigs[link.contig].source, survey.composition.contigs[link.partner].source});
        }
    }
    return twins;
}

} // namespace

Separation separate(const io::Assembly& assembly, const FittedConstants& constants, const SeparationHints& hints,
                    const numerics::Progress& progress) {
    std::vector<std::string_view> sequences;
    sequences.reserve(assembly.contigs.size());
    for (const io::Contig& contig : assembly.contigs) {
        sequences.emplace_back(contig.sequence);
    }
    for (const int contig : hints.leftOut) {
        sequences[contig] = {};
    }
    Composition composition = measureComposition(sequences, constants.housekeeping, progress.part(0.8));
    Separation separation;
    if (!composition.isEnoughToJudge()) {
        separation.groups.resize(1);
        placeContigs(composition, std::vector<Placement>(composition.contigs.size()), separation);
        progress.advance(0.2);
        return separation;
    }
    const Survey survey = surveyOf(std::move(composition), constants.homologues, progress.part(0.2));
    const Grouping grouping = groupClusters(survey, constants);
    separation.groups = grouping.groups;
    placeContigs(survey.composition, grouping.contigs, separation);
    sortGroups(separation);
    measureDistances(survey, hints.genes, separation);
    separation.twins = twinsOf(survey);
    const Features features = grouping.strongest.joinedTo(survey.assemblyFeatures());
    passVerdict(constants.assembly.probability(features), isMostlyScraps(survey.space), separation);
    return separation;
}

} // namespace decant::singlecell::extended
