#pragma once

#include "core/io/output/folder_draft.h"
#include "core/io/output/table.h"
#include "core/specimen/specimen_result.h"

namespace decant::specimen {

/// What of a run may go to an information system.
struct Release {
    /// Those with every signature that they need, and no doubt of whose they are. One that was first signed under
    /// other identifiers comes after an invalid result that withdraws that report.
    std::vector<SpecimenResult> results;
    std::vector<io::Problem> withheld; ///< Which of the others are left out, and why.

    /// Present if there is nothing to release.
    [[nodiscard]] std::optional<io::Problem> objection() const;
};

[[nodiscard]] Release releaseOf(std::vector<SpecimenResult> results);

/// A row for each reported organism, and one for each specimen that has none. docs/release-formats.md gives the
/// columns.
[[nodiscard]] io::Table releaseTable(const Release& release);

/// release.tsv and release.hl7 in `folder`.
[[nodiscard]] io::FolderPlan releasePlan(const QString& folder);

/// Writes the files of releasePlan(folder). Throws io::InputError if there is an objection.
void writeRelease(io::FolderDraft& draft, const QString& folder, const Release& release);

} // namespace decant::specimen
