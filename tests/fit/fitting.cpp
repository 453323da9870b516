#include "tests/fit/fitting.h"

#include "core/numerics/parallel.h"
#include "core/singlecell/extended/contrast.h"
#include "tests/fit/references.h"
#include "tests/fit/training.h"

#include <algorithm>
#include <map>

namespace decant::fit {
namespace {

using namespace singlecell::extended;

constexpr Shape homologueShape{8, 2};
constexpr Shape clusterShape{16, 5, 4};
constexpr Shape contigShape{8, 3, 2};
constexpr Shape assemblyShape{0, 1};
constexpr std::size_t mostContigExamples = 60; ///< From one cluster.
constexpr int calibrationFolds = 4;

Classifier fitHomologues(const std::vector<Genome>& genomes, const HousekeepingPeptides& housekeeping, int first,
                         int count) {
    std::vector<std::vector<Example>> examples(count);
    numerics::inParallel(count, [&](int number) {
        const Mixed mixed = simulateAssembly(genomes, first + number);
        const Composition composition = measureComposition(mixed.sequences, housekeeping);
        if (!composition.isEnoughToJudge()) {
            return;
        }
        const auto isApart = [&](const Homologues& pair) {
            return mixed.origins[composition.contigs[pair.first].source] !=
                   mixed.origins[composition.contigs[pair.second].source];
        };
        const std::vector<Homologues>& pairs = composition.homologues;
        const auto pairsApart = static_cast<float>(std::count_if(pairs.begin(), pairs.end(), isApart));
        const std::vector<Features> features = homologueFeatures(composition, whiten(composition));
        for (std::size_t index = 0; index < pairs.size(); ++index) {
            if (const bool apart = isApart(pairs[index]); !pairs[index].identical()) {
                // An assembly with hundreds of true pairs is an easy one, and must not set the odds for the rest.
                examples[number].push_back({features[index], apart, 1 / std::sqrt(10 + (apart ? pairsApart : 0))});
            }
        }
    });
    std::vector<Example> all;
    for (const std::vector<Example>& some : examples) {
        all.insert(all.end(), some.begin(), some.end());
    }
    return train(all, homologueShape);
}

/// What one simulated assembly teaches.
struct Lesson {
    int fold = 0;
    Example assembly; ///< Without the strongest cluster, which is known only once clusters can be judged.
    std::vector<Example> clusters;
    std::vector<double> clusterKilobases;
    std::vector<float> clusterHandicaps;
    std::vector<Example> contigs;
};

/// Weighted by length and against the amount of contaminant, so that a trace matters as much as a flood.
void addContigExamples(const Survey& survey, const Contrast& contrast, const Eigen::ArrayXf& foreign,
                       double foreignBases, Lesson& lesson) {
    const std::vector<int> candidates = contrast.candidates();
    const std::size_t stride = 1 + candidates.size() / mostContigExamples;
    for (std::size_t index = stride / 2; index < candidates.size(); index += stride) {
        const int contig = candidates[index];
        const double bases = std::min(30'000.0, survey.composition.contigs[contig].tally.bases);
        const double weight = static_cast<double>(stride) * bases / std::max(10'000.0, foreignBases);
        lesson.contigs.push_back({contrast.contigFeatures(contig), foreign[contig] > 0, static_cast<float>(weight)});
    }
}

Lesson lessonOf(const Mixed& mixed, const Survey& survey) {
    Eigen::ArrayXf foreign(survey.space.noise.size());
    for (Eigen::Index contig = 0; contig < foreign.size(); ++contig) {
        foreign[contig] = mixed.origins[survey.composition.contigs[contig].source] == mixed.cell ? 0 : 1;
    }
    const auto foreignShare = [&](int cluster) {
        return survey.composition.tallyOf(survey.clusters[cluster].members * foreign).bases /
               (survey.tallyOf(cluster).bases + 1);
    };
    Lesson lesson{.assembly = {survey.assemblyFeatures(), mixed.foreignBases > 0}};
    const int host = centralCluster(survey.clusters, survey.space);
    if (foreignShare(host) > 0.5) {
        foreign = 1 - foreign;
    }
    for (int cluster = 0; cluster < std::ssize(survey.clusters); ++cluster) {
        if (cluster != host) {
            const Contrast contrast(survey, cluster, host);
            lesson.clusters.push_back({contrast.clusterFeatures(), foreignShare(cluster) > 0.5});
            lesson.clusterHandicaps.push_back(contrast.handicap());
            lesson.clusterKilobases.push_back(survey.tallyOf(cluster).kilobases);
            if (foreignShare(cluster) > 0.35) {
                addContigExamples(survey, contrast, foreign, mixed.foreignBases, lesson);
            }
        }
    }
    return lesson;
}

std::vector<Example> gather(const std::vector<Lesson>& lessons, std::vector<Example> Lesson::*kind,
                            int withoutFold = -1) {
    std::vector<Example> examples;
    for (const Lesson& lesson : lessons) {
        if (lesson.fold != withoutFold) {
            examples.insert(examples.end(), (lesson.*kind).begin(), (lesson.*kind).end());
        }
    }
    return examples;
}

/// Each cell's clusters are judged by a classifier that has not seen its genus, so that the confidence holds for
/// genomes that are new.
Classifier fitAssemblies(const std::vector<Lesson>& lessons) {
    std::vector<Example> examples;
    for (int fold = 0; fold < calibrationFolds; ++fold) {
        const Classifier judge =
            train(gather(lessons, &Lesson::clusters, fold), {clusterShape.hiddenUnits, clusterShape.penalty});
        for (const Lesson& lesson : lessons) {
            if (lesson.fold == fold) {
                StrongestCluster strongest;
                for (std::size_t index = 0; index < lesson.clusters.size(); ++index) {
                    strongest.consider(judge.logOdds(lesson.clusters[index].features) - lesson.clusterHandicaps[index],
                                       lesson.clusterKilobases[index]);
                }
                examples.push_back({strongest.joinedTo(lesson.assembly.features), lesson.assembly.truth});
            }
        }
    }
    return train(examples, assemblyShape);
}

} // namespace

FittedConstants fitConstants(const std::vector<Genome>& genomes, const io::Assembly& human, int assemblies) {
    std::map<QString, int> genera;
    for (const Genome& genome : genomes) {
        genera.emplace(genome.genus, static_cast<int>(genera.size()));
    }
    FittedConstants constants{findHousekeeping(genomes), fitHuman(genomes, human)};
    constants.homologues = fitHomologues(genomes, constants.housekeeping, assemblies, assemblies / 5);
    const HousekeepingPeptides unfamiliar; // Stands for organisms so remote that none of their genes is recognised.
    std::vector<Lesson> lessons(assemblies);
    numerics::inParallel(assemblies, [&](int number) {
        const Mixed mixed = simulateAssembly(genomes, number);
        Composition composition =
            measureComposition(mixed.sequences, number % 11 == 0 ? unfamiliar : constants.housekeeping);
        if (composition.isEnoughToJudge()) {
            lessons[number] = lessonOf(mixed, surveyOf(std::move(composition), constants.homologues));
            lessons[number].fold = genera.at(genomes[mixed.cell].genus) % calibrationFolds;
        }
    });
    std::erase_if(lessons, [](const Lesson& lesson) { return lesson.assembly.features.empty(); });
    constants.cluster = train(gather(lessons, &Lesson::clusters), clusterShape);
    constants.contig = train(gather(lessons, &Lesson::contigs), contigShape);
    constants.assembly = fitAssemblies(lessons);
    return constants;
}

} // namespace decant::fit
