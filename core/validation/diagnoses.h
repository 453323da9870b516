#pragma once

#include "core/background/watchlist/watchlist.h"

namespace decant::validation {

/// What is known of a specimen or a library by other means.
struct Diagnosis {
    QString sample;
    QString run;                          ///< As the table names it; empty where it does not.
    std::optional<bool> positive;         ///< Absent for a replicate of which nothing else is known.
    std::vector<io::TaxonName> organisms; ///< A true positive needs each of them.
    std::optional<double> spikeLevel;     ///< Above zero, in a sample of a dilution series of its one organism.
    QString unit;                         ///< Of the level.
    QString replicateOf;                  ///< Samples with the same text are replicates, as is a sample of that name.
};

/// Reads a table with the columns sample and diagnosis, and perhaps taxid or organism, run, spike_level, unit and
/// replicate_of. A diagnosis is positive, negative or an organism that NCBI or one of `lists` knows. Rows that are
/// empty or pending are passed over. The rows of one sample are joined, other than those of dilution series. Throws
/// io::InputError.
[[nodiscard]] std::vector<Diagnosis> readDiagnoses(const QString& path,
                                                   const std::vector<const background::Watchlist*>& lists);

} // namespace decant::validation
