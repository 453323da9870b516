#pragma once

#include "core/run/run_document.h"

namespace decant::run {

/// background::callsTable, with the columns decision and decision_reason.
[[nodiscard]] io::Table reviewedCallsTable(const ReviewedRun& run, const std::vector<background::FindingIndex>& rows);

/// The same for people, with the column state, with common names, and with what the laboratory's rules add to each
/// reason.
[[nodiscard]] io::Table reviewTable(const ReviewedRun& run, const std::vector<background::FindingIndex>& rows);

/// background::samplesTable, with the columns outcome, findings (missing for an invalid sample) and sign_off.
[[nodiscard]] io::Table reviewedSamplesTable(const ReviewedRun& run);

/// A row for each listed finding, and one for a sample with none. Columns: sample status outcome, those of
/// reviewedCallsTable from taxid on, reasons sign_off sample_result. Its results follow the decisions.
[[nodiscard]] io::Table resultsTable(const ReviewedRun& run);

/// All that a workbook or JSON export holds, with resultsTable first.
[[nodiscard]] std::vector<io::NamedTable> runTables(const ReviewedRun& run);

/// The runs of saved analyses, for pooling their controls. Throws io::InputError, naming the file, for one that
/// cannot be compared with any of `models`.
[[nodiscard]] std::vector<io::Cohort> runsToPool(const QStringList& analyses, const background::Models& models);

/// Replaces calls.tsv, samples.tsv, results.tsv, reads-needed.tsv, checks.tsv and run.decant, all or none. Throws
/// io::InputError if the run has no result, or one of the files is an input or holds other decisions.
void writeRunFolder(const QString& folder, const RunDocument& document);

} // namespace decant::run
