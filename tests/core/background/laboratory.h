#pragma once

#include "core/background/filtering/filtering.h"
#include "core/background/training/training.h"
#include "core/numerics/random.h"

#include <algorithm>
#include <cmath>
#include <map>

/// A small made-up laboratory, whose background is known exactly.
namespace decant::tests::laboratory {

/// Indices into a cohort's taxa.
enum Organism {
    Steady,   ///< In every library: log2 RPM is 14 less log2 pM, with an SD of 0.5.
    Coli,     ///< As steady, at a quarter of the level. On the watchlist's second tier.
    Sporadic, ///< Two reads in every eighth library.
    Herpes,   ///< One stray read in training. On the first tier.
    Newcomer, ///< Never seen in training.
    Spike,    ///< Never seen in training.
    Human,
};

inline constexpr qint64 depth = 10'000'000;

inline io::Cohort emptyCohort() {
    io::Cohort cohort;
    cohort.taxa = {{{"34062", "Moraxella osloensis"}},         {{"562", "Escherichia coli"}},
                   {{"1270", "Micrococcus luteus"}},           {{"10298", {}}},
                   {{"339", "Xanthomonas campestris"}},        {{"10760", "Escherichia phage T7"}},
                   {{"9606", "Homo sapiens"}, {}, false, true}};
    return cohort;
}

inline io::Library& addLibrary(io::Cohort& cohort, const QString& name, std::optional<double> concentration,
                               const std::map<int, qint64>& reads, io::LibraryType type = io::LibraryType::Unstated) {
    io::Library& library = cohort.libraries.emplace_back(io::Library{name, true, true, depth, concentration});
    library.type = type;
    for (const auto& [taxon, count] : reads) {
        library.detections.push_back({taxon, count});
    }
    return library;
}

/// The steady contaminants' reads, with the noise that `random` gives.
inline std::map<int, qint64> usualReads(double concentration, numerics::Random& random) {
    const auto reads = [&](double level) {
        return std::llround(10 * std::exp2(level + 0.5 * random.normal()) / concentration);
    };
    return {{Steady, reads(14)}, {Coli, reads(12)}, {Human, 500}};
}

/// Libraries at eight concentrations from 4 to 512 pM, in turn from two runs.
inline io::Cohort series(int libraries = 48, std::uint64_t seed = 1) {
    io::Cohort cohort = emptyCohort();
    numerics::Random random(seed);
    for (int i = 0; i < libraries; ++i) {
        const double concentration = 4 << (i % 8);
        std::map<int, qint64> reads = usualReads(concentration, random);
        if (i % 8 == 1) {
            reads[Sporadic] = 2;
        }
        if (i == 0) {
            reads[Herpes] = 1;
        }
        io::Library& library = addLibrary(cohort, QString("lib%1").arg(100 + i), concentration, reads);
        library.inputMass = concentration / 10;
        library.run = library.columns["run"] = i / 8 % 2 == 0 ? "first" : "second";
    }
    return cohort;
}

inline std::shared_ptr<const background::Model> model(const background::Workflow& workflow = {}) {
    return std::make_shared<const background::Model>(background::train(series(), {}, {"Lab", workflow}));
}

inline void addBlank(io::Cohort& run, const QString& name, const std::map<int, qint64>& extra = {}) {
    numerics::Random random(run.libraries.size());
    std::map<int, qint64> reads = extra;
    reads.merge(usualReads(8, random));
    addLibrary(run, name, 8, reads, io::LibraryType::NegativeControl);
}

inline int findingIndex(const background::RunResult& result, int sample, int taxon) {
    const auto& findings = result.samples.at(sample).findings;
    const auto isOf = [taxon](const background::Finding& finding) { return finding.taxon == taxon; };
    return static_cast<int>(std::find_if(findings.begin(), findings.end(), isOf) - findings.begin());
}

inline background::Finding findingOf(const background::RunResult& result, int sample, int taxon) {
    return result.samples.at(sample).findings.at(findingIndex(result, sample, taxon));
}

} // namespace decant::tests::laboratory
