#include "core/example/simulated_libraries.h"

#include "core/io/taxonomy/kinship.h"
#include "core/numerics/random.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

namespace decant::example {
namespace {

struct Organism {
    qint64 taxid;
    const char* name;
    double rpmAtOnePicomolar;
};

constexpr qint64 listeria = 1639;
constexpr qint64 pseudomonas = 287;

constexpr std::array<Organism, 24> organisms{{{1747, "Cutibacterium acnes", 1500},
                                              {329, "Ralstonia pickettii", 900},
                                              {40214, "Acinetobacter johnsonii", 600},
                                              {34062, "Moraxella osloensis", 400},
                                              {1282, "Staphylococcus epidermidis", 250},
                                              {76775, "Malassezia restricta", 200},
                                              {294, "Pseudomonas fluorescens", 150},
                                              {562, "Escherichia coli", 120},
                                              {pseudomonas, "Pseudomonas aeruginosa", 100},
                                              {1270, "Micrococcus luteus", 80},
                                              {13689, "Sphingomonas paucimobilis", 60},
                                              {80866, "Delftia acidovorans", 45},
                                              {40324, "Stenotrophomonas maltophilia", 30},
                                              {31998, "Methylobacterium radiotolerans", 20},
                                              {293, "Brevundimonas diminuta", 12},
                                              {285, "Comamonas testosteroni", 8},
                                              {119219, "Cupriavidus metallidurans", 5},
                                              {1290, "Staphylococcus hominis", 3},
                                              {40215, "Acinetobacter junii", 2},
                                              {303, "Pseudomonas putida", 1.5},
                                              {72000, "Kocuria rhizophila", 1},
                                              {1423, "Bacillus subtilis", 0.8},
                                              {147645, "Paracoccus yeei", 0.5},
                                              {listeria, "Listeria monocytogenes", 0}}};

struct SimulatedLibrary {
    QString name;
    QString type;
    QString run;
    std::optional<double> mass;
    double concentration = 0;
    qint64 totalReads = 0;
    std::array<qint64, organisms.size()> reads{};

    void plant(qint64 taxid, qint64 extraReads) {
        const auto found = std::find_if(organisms.begin(), organisms.end(), [&](auto& o) { return o.taxid == taxid; });
        reads.at(found - organisms.begin()) += extraReads;
    }
};

/// Counts the arrivals of a unit-rate process in the time `mean`.
qint64 poissonCount(double mean, numerics::Random& random) {
    qint64 count = 0;
    while ((mean += std::log(1 - random.uniform())) > 0) {
        ++count;
    }
    return count;
}

/// Sequences a library of about this concentration, in pM. A weak library also yields fewer reads.
SimulatedLibrary sequenced(SimulatedLibrary library, double concentration, numerics::Random& random) {
    library.concentration = std::round(100 * concentration * std::exp(0.2 * random.normal())) / 100;
    library.totalReads = std::llround(12e6 * concentration / (concentration + 15) * std::exp(0.15 * random.normal()));
    for (std::size_t index = 0; index < organisms.size(); ++index) {
        const double rpm =
            organisms.at(index).rpmAtOnePicomolar / library.concentration * std::exp(0.5 * random.normal());
        library.reads.at(index) = poissonCount(rpm * static_cast<double>(library.totalReads) / 1e6, random);
    }
    return library;
}

double concentrationFrom(double nanograms) {
    return 25 * std::pow(nanograms, 0.75);
}

SimulatedTables tablesOf(const std::vector<SimulatedLibrary>& libraries) {
    const auto all = std::make_shared<const std::vector<SimulatedLibrary>>(libraries);
    const auto field = [all](auto member) { return [all, member](int row) { return io::Cell((*all)[row].*member); }; };
    io::Table samples{static_cast<int>(libraries.size()),
                      {{"sample_name", {}, field(&SimulatedLibrary::name)},
                       {"library_concentration (pM)", {}, field(&SimulatedLibrary::concentration)},
                       {"total_reads", {}, field(&SimulatedLibrary::totalReads)},
                       {"nucleic_acid_mass", {}, [all](int row) { return io::cellOf((*all)[row].mass); }},
                       {"sample_type", {}, field(&SimulatedLibrary::type)},
                       {"run", {}, field(&SimulatedLibrary::run)},
                       {"reagent_lot", {}, [](int) { return QString("simulated"); }},
                       {"protocol", {}, [](int) { return QString("DNA"); }}}};
    io::Table counts{static_cast<int>(organisms.size()),
                     {{"taxid", {}, [](int row) { return organisms.at(row).taxid; }},
                      {"name", {}, [](int row) { return QString(organisms.at(row).name); }}}};
    for (const SimulatedLibrary& library : libraries) {
        counts.columns.push_back({library.name, {}, [reads = library.reads](int row) { return reads.at(row); }});
    }
    return {std::move(counts), std::move(samples)};
}

/// The taxa that come before the background in a past run: the rising one, the positive control's, and pathogens.
constexpr std::array<Organism, 7> pastOrganisms{{{573, "Klebsiella pneumoniae", 60},
                                                 {1299, "Deinococcus radiodurans", 0},
                                                 {1313, "Streptococcus pneumoniae", 0},
                                                 {487, "Neisseria meningitidis", 0},
                                                 {listeria, "Listeria monocytogenes", 0},
                                                 {5207, "Cryptococcus neoformans", 0},
                                                 {727, "Haemophilus influenzae", 0}}};

/// Adds the taxa, and returns the RPM of each at 1 pM.
std::vector<double> addPastTaxa(io::Cohort& run, const SimulatedMonths& months) {
    std::vector<Organism> named(pastOrganisms.begin(), pastOrganisms.end());
    named.insert(named.end(), organisms.begin(), organisms.end() - 1);
    numerics::Random random(months.seed);
    std::vector<double> levels;
    for (std::size_t index = 0; index < pastOrganisms.size() + static_cast<std::size_t>(months.taxa); ++index) {
        const bool known = index < named.size();
        run.taxa.push_back(known ? io::described({{QString::number(named[index].taxid), named[index].name}})
                                 : io::Taxon{{{}, QString("Simulated taxon %1").arg(index)}});
        levels.push_back(known ? named[index].rpmAtOnePicomolar : 60 * std::exp(1.5 * random.normal()));
    }
    return levels;
}

/// Counts past a hundred are drawn as normal.
qint64 quickCount(double mean, numerics::Random& random) {
    return mean < 100 ? poissonCount(mean, random) : std::llround(mean + std::sqrt(mean) * random.normal());
}

io::Library pastLibrary(io::LibraryType type, const std::vector<double>& levels, numerics::Random& random) {
    const bool patient = type == io::LibraryType::Sample;
    const double concentration = patient ? 40 * std::exp(0.8 * random.normal()) : 8 * std::exp(0.25 * random.normal());
    const double millions = 12 * concentration / (concentration + 15) * std::exp(0.15 * random.normal());
    io::Library library{{}, true, true, std::llround(1e6 * millions), std::round(100 * concentration) / 100};
    library.type = type;
    const std::size_t planted = type == io::LibraryType::PositiveControl ? 1
                                : patient && random.below(6) == 0        ? 2 + random.below(pastOrganisms.size() - 2)
                                                                         : levels.size();
    for (std::size_t taxon = 0; taxon < levels.size(); ++taxon) {
        const bool sporadic = taxon >= pastOrganisms.size() + organisms.size() && taxon % 3 == 0;
        const double scatter = sporadic ? 1.5 : 0.5;
        const double rpm = taxon != planted ? levels[taxon] / concentration : patient ? 60 : 5000;
        const bool absent = sporadic && !patient && random.below(10) != 0;
        const qint64 reads = absent ? 0 : quickCount(rpm * millions * std::exp(scatter * random.normal()), random);
        if (reads > 0) {
            library.detections.push_back({static_cast<int>(taxon), reads});
        }
    }
    return library;
}

} // namespace

io::Cohort simulatedPastRun(const SimulatedMonths& months, int number) {
    io::Cohort run{.unitStated = true};
    std::vector<double> levels = addPastTaxa(run, months);
    numerics::Random random(months.seed, static_cast<std::uint64_t>(number) + 1);
    const double load = 0.2 * random.normal();
    for (double& level : levels) {
        level *= std::exp(load + 0.2 * random.normal());
    }
    levels.front() *= std::exp2(std::clamp(number - months.risingFrom + 1, 0, 10));
    for (int index = 0; index <= months.patients + months.blanks; ++index) {
        using enum io::LibraryType;
        const int blank = index - months.patients + 1;
        const io::LibraryType type = blank < 1 ? Sample : blank <= months.blanks ? NegativeControl : PositiveControl;
        io::Library& library = run.libraries.emplace_back(pastLibrary(type, levels, random));
        library.run = QString("simulated-run-%1").arg(number + 1, 2, 10, QChar('0'));
        library.name = type == Sample            ? QString("simulated-%1-%2").arg(number + 1).arg(index + 1)
                       : type == NegativeControl ? QString("simulated-blank-%1").arg(blank)
                                                 : QString("simulated-positive");
        library.runDate = QDate(2026, 1, 5).addDays(qint64(number) * months.daysApart);
        library.lot = QString("simulated-%1").arg(number / months.runsOfALot + 1);
        library.protocol = "DNA";
        if (type == Sample) {
            // The first patient of each run was the last of the run before.
            library.specimen.patientId = QString("SIM-%1").arg(1001 + number * (months.patients - 1) + index);
            library.specimen.type = index % 3 == 1 ? "Plasma" : "CSF";
        }
    }
    return run;
}

SimulatedTables simulatedSeries() {
    numerics::Random random(1);
    std::vector<SimulatedLibrary> libraries;
    for (const double mass : {0.1, 0.5, 1.0, 2.0, 5.0, 10.0, 30.0, 100.0}) {
        for (int replicate = 1; replicate <= 6; ++replicate) {
            const QString name = QString("simulated-%1ng-%2").arg(mass).arg(replicate);
            libraries.push_back(
                sequenced({name, "sample", replicate <= 3 ? "run1" : "run2", mass}, concentrationFrom(mass), random));
        }
    }
    return tablesOf(libraries);
}

SimulatedTables simulatedRun() {
    numerics::Random random(2);
    std::vector<SimulatedLibrary> libraries;
    for (const double concentration : {12, 35, 60, 20, 150, 90, 400, 45}) {
        const QString name = QString("simulated-%1").arg(libraries.size() + 1, 2, 10, QChar('0'));
        libraries.push_back(sequenced({name, "sample", "run3"}, concentration, random));
    }
    libraries[2].plant(listeria, 140);
    libraries[5].plant(pseudomonas, 2500);
    for (int control = 1; control <= 3; ++control) {
        constexpr double mass = 0.5;
        libraries.push_back(sequenced({QString("simulated-control-%1").arg(control), "control", "run3", mass},
                                      concentrationFrom(mass), random));
    }
    return tablesOf(libraries);
}

} // namespace decant::example
