#include "core/example/simulated_libraries.h"

#include "core/numerics/random.h"

#include <algorithm>
#include <array>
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

} // namespace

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
