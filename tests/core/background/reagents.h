#pragma once

#include "core/background/filtering/filtering.h"
#include "core/background/training/training.h"
#include "core/numerics/random.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

/// A made-up laboratory whose reagents hold many taxa, each of a genus of its own, at levels that are known.
namespace decant::tests::reagents {

inline constexpr int contaminants = 60;

/// Indices into a cohort's taxa, after the contaminants. None is in the reagents.
enum Stranger {
    Unlisted = contaminants, ///< Not on the watchlist.
    Sibling,                 ///< Of the same genus.
    SecondTier,
    FirstTier,
    Virus,       ///< Not on the watchlist.
    FirstOfFlora ///< Forty more follow, each of its own genus.
};

using Reads = std::map<int, qint64>;

inline io::Cohort emptyCohort() {
    io::Cohort cohort;
    const auto add = [&](const QString& genus, const QString& epithet, const QString& taxid = {}) -> io::Taxon& {
        return cohort.taxa.emplace_back(io::Taxon{{taxid, genus + ' ' + epithet},
                                                  {},
                                                  false,
                                                  false,
                                                  io::TaxonRank::Species,
                                                  io::OrganismClass::Bacterium,
                                                  genus});
    };
    for (int i = 0; i < contaminants; ++i) {
        add(QString("Reagentia%1").arg(i), "ficta");
    }
    add("Ignotia", "prima");
    add("Ignotia", "secunda");
    add("Streptococcus", "pneumoniae", "1313");
    add("Listeria", "monocytogenes", "1639");
    add("Novus", "virus").organismClass = io::OrganismClass::Virus;
    for (int i = 0; i < 40; ++i) {
        add(QString("Aquatica%1").arg(i), "ficta");
    }
    return cohort;
}

/// Adds a library of ten million reads. Contaminant i has about 40,000 / (i + 1)^1.7 reads at 1 pM, less as the true
/// concentration rises. `extra` replaces the reads of its taxa.
inline io::Library& add(io::Cohort& cohort, double concentration, const Reads& extra = {},
                        io::LibraryType type = io::LibraryType::Unstated) {
    numerics::Random random(cohort.libraries.size(), static_cast<std::uint64_t>(concentration));
    Reads reads = extra;
    for (int i = 0; i < contaminants; ++i) {
        const double mean = 40'000 / std::pow(i + 1, 1.7) / concentration * std::exp2(0.4 * random.normal());
        reads.try_emplace(i, static_cast<qint64>(mean + random.uniform()));
    }
    io::Library& library = cohort.libraries.emplace_back(
        io::Library{QString("L%1").arg(100 + cohort.libraries.size()), true, true, 10'000'000, concentration});
    library.type = type;
    for (const auto& [taxon, count] : reads) {
        if (count > 0) {
            library.detections.push_back({taxon, count});
        }
    }
    return library;
}

inline io::Library& addBlank(io::Cohort& cohort, const Reads& extra = {}) {
    return add(cohort, 8, extra, io::LibraryType::NegativeControl);
}

/// 48 libraries from 8 to 1,024 pM, in two runs. `extra` gives more reads for a library's run and concentration.
inline io::Cohort series(const std::function<Reads(bool secondRun, double concentration)>& extra = {}) {
    io::Cohort cohort = emptyCohort();
    for (int i = 0; i < 48; ++i) {
        const double concentration = 8 << (i % 8);
        add(cohort, concentration, extra ? extra(i >= 24, concentration) : Reads()).run = i >= 24 ? "second" : "first";
    }
    return cohort;
}

inline std::shared_ptr<const background::Model> modelOf(const io::Cohort& cohort,
                                                        const background::Workflow& workflow = {}) {
    return std::make_shared<const background::Model>(background::train(cohort, {}, {"Lab", workflow}));
}

/// Twelve patients from 30 to 360 pM, then three blanks.
inline io::Cohort run(const std::map<int, Reads>& extra = {}) {
    io::Cohort cohort = emptyCohort();
    for (int i = 0; i < 15; ++i) {
        const Reads more = extra.contains(i) ? extra.at(i) : Reads();
        if (i < 12) {
            add(cohort, 30 * (i + 1), more);
        } else {
            addBlank(cohort, more);
        }
    }
    return cohort;
}

inline const background::Finding& findingOf(const background::RunResult& result, int sample, int taxon) {
    const auto& findings = result.samples.at(sample).findings;
    return findings.at(std::find_if(findings.begin(), findings.end(),
                                    [taxon](const background::Finding& finding) { return finding.taxon == taxon; }) -
                       findings.begin());
}

} // namespace decant::tests::reagents
