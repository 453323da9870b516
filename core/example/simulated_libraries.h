#pragma once

#include "core/io/output/table.h"

namespace decant::example {

/// A wide table of counts and its sample sheet. Each contaminant's share of the reads is inversely proportional to the
/// library's concentration, with log-normal scatter and Poisson counting noise.
struct SimulatedTables {
    io::Table counts;
    io::Table samples;
};

[[nodiscard]] SimulatedTables simulatedSeries();
[[nodiscard]] SimulatedTables simulatedRun();

} // namespace decant::example
