// Times one stage that has no subcommand to itself, and prints its seconds and a result to compare with the peer's.
#include "core/background/comparison/ordination.h"
#include "core/background/model/model.h"
#include "core/background/training/published_fit.h"
#include "core/io/cohort/cohort_reader.h"
#include "core/io/sequences/fasta.h"
#include "core/numerics/instruction_set.h"
#include "core/singlecell/rrna/search.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

namespace decant::bench {
namespace {

/// The median of three runs after a first, as for the peers.
void printSeconds(const std::function<double()>& work) {
    const double result = work();
    std::array<double, 3> seconds{};
    for (double& taken : seconds) {
        QElapsedTimer timer;
        timer.start();
        work();
        taken = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    }
    std::ranges::sort(seconds);
    std::printf("%g %.9g\n", seconds[1], result);
}

void timePublishedFit(const io::Cohort& series) {
    struct Sightings {
        std::vector<double> x, y;
    };
    const background::TrainingOptions options;
    std::vector<Sightings> taxa(series.taxa.size());
    for (const io::Library& library : series.libraries) {
        const double millions = static_cast<double>(library.totalReads.value()) / 1e6;
        for (const io::Detection& detection : library.detections) {
            taxa[detection.taxon].x.push_back(std::log2(background::covariateOf(library, options.covariate).value()));
            taxa[detection.taxon].y.push_back(std::log2(static_cast<double>(detection.reads) / millions));
        }
    }
    std::erase_if(taxa, [&](const Sightings& taxon) { return std::ssize(taxon.x) < options.minimumOccurrences; });
    printSeconds([&] {
        for (const Sightings& taxon : taxa) {
            (void)background::fitRegression(taxon.x, taxon.y, options.depth);
        }
        return static_cast<double>(taxa.size());
    });
}

void timeStage(const QString& stage, const QStringList& files) {
    if (stage == "instructions") {
        std::puts(numerics::instructionSet());
    } else if (stage == "16s") {
        printSeconds(
            [&] { return singlecell::rrna::findGenes(io::readAssembly(files.value(0), {}, io::Hashing::Off)).size(); });
    } else {
        const io::Cohort series = io::readCohort({{{files.value(0)}, files.value(1)}});
        if (stage == "fit") {
            timePublishedFit(series);
        } else {
            printSeconds([&] { return background::compareLibraries(series, "run").pseudoF.value(); });
        }
    }
}

} // namespace
} // namespace decant::bench

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    try {
        decant::bench::timeStage(QCoreApplication::arguments().value(1), QCoreApplication::arguments().mid(2));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
