#pragma once

#include "core/review/analysis_file.h"
#include "core/run/run_review.h"

namespace decant::run {

/// background::callsTable, with the columns decision and decision_reason.
[[nodiscard]] io::Table reviewedCallsTable(const ReviewedRun& run, const std::vector<background::FindingIndex>& rows);

/// background::samplesTable, with the columns outcome, findings (missing for an invalid sample) and sign_off.
[[nodiscard]] io::Table reviewedSamplesTable(const ReviewedRun& run);

/// The run's result: a row for each listed finding, and one for each sample that is invalid or has none.
/// Columns: sample status outcome, those of reviewedCallsTable from taxid on, reasons sign_off.
[[nodiscard]] io::Table resultsTable(const ReviewedRun& run);

/// All that a workbook or JSON export holds, with resultsTable first.
[[nodiscard]] std::vector<io::NamedTable> runTables(const ReviewedRun& run);

/// A saved run with its decisions. Throws io::InputError, naming `path`, if the analysis is of a plate or damaged.
[[nodiscard]] ReviewedRun reviewedRunOf(const review::AnalysisFile& analysis, const QString& path);

/// The runs of saved analyses, for pooling their controls. Throws io::InputError, naming the file, for one that
/// cannot be compared with `model`.
[[nodiscard]] std::vector<io::Cohort> runsToPool(const QStringList& analyses, const background::Model& model);

/// Writes calls.tsv, samples.tsv, results.tsv, reads-needed.tsv, checks.tsv and run.decant. It first throws
/// io::InputError if one of them is an input, of the result or among `otherInputs`, or holds a person's decisions.
void writeRunFolder(const QString& folder, const std::shared_ptr<const background::RunResult>& result,
                    const QStringList& otherInputs = {});

} // namespace decant::run
