#pragma once

#include "core/io/cohort/cohort.h"
#include "core/io/output/table.h"

#include <cstdint>

namespace decant::example {

/// A wide table of counts and its sample sheet. Each contaminant's share of the reads is inversely proportional to the
/// library's concentration, with log-normal scatter and Poisson counting noise.
struct SimulatedTables {
    io::Table counts;
    io::Table samples;
};

[[nodiscard]] SimulatedTables simulatedSeries();
[[nodiscard]] SimulatedTables simulatedRun();

/// A laboratory's past. Its runs differ in background as whole runs, libraries and taxa do, and a patient in six has an
/// infection. The defaults are the example's.
struct SimulatedMonths {
    int runs = 20;
    int daysApart = 7;
    int patients = 9;
    int blanks = 3;
    int taxa = 23;       ///< In the background. Those beyond the example's are numbered, and a third are sporadic.
    int runsOfALot = 10; ///< Lots differ in name only.
    int risingFrom = 16; ///< From this run on, Klebsiella pneumoniae doubles in the reagents with each.
    std::uint64_t seed = 3;
};

/// The run of this number, from 0, with its blanks and one positive control.
[[nodiscard]] io::Cohort simulatedPastRun(const SimulatedMonths& months, int number);

} // namespace decant::example
