#pragma once

#include "core/io/output/table.h"
#include "core/specimen/specimen_result.h"

namespace decant::specimen {

/// What of a run may go to an information system.
struct Release {
    /// Those with every signature that they need, and no doubt of whose they are. One that was first signed under
    /// other identifiers comes after an invalid result that withdraws that report.
    std::vector<SpecimenResult> results;
    std::vector<io::Problem> withheld; ///< Which of the others are left out, and why.
};

[[nodiscard]] Release releaseOf(std::vector<SpecimenResult> results);

/// A row for each reported organism, and one for each specimen that has none. docs/reports.md gives the columns.
[[nodiscard]] io::Table releaseTable(const Release& release);

/// release.tsv and release.hl7 in `folder`.
[[nodiscard]] QStringList releasePaths(const QString& folder);

/// Throws io::InputError if there is no result to release.
void requireResults(const Release& release);

/// Writes releasePaths(folder), after requireResults.
void writeRelease(const QString& folder, const Release& release);

} // namespace decant::specimen
