#pragma once

#include "core/io/output/table.h"
#include "core/validation/assessment.h"

namespace decant::validation {

/// One row. Columns: tp fp tn fn excluded accuracy precision sensitivity specificity, the bounds of each measure's
/// exact 95% interval, such as accuracy_lower and accuracy_upper, then fn_indeterminate and tn_indeterminate.
[[nodiscard]] io::Table summaryTable(const Assessment& assessment);

/// A row for each measure. Columns: measure count value lower upper.
[[nodiscard]] io::Table measuresTable(const Assessment& assessment);

/// Detected, indeterminate and not detected, by diagnosis. Columns: decant diagnosis_positive diagnosis_negative.
[[nodiscard]] io::Table contingencyTable(const Assessment& assessment);

/// Row i is Assessment::samples[i]. Columns: run sample diagnosis agreement note confirmed unconfirmed.
[[nodiscard]] io::Table agreementTable(const Assessment& assessment);

/// Row i is Assessment::series[i]. Columns: organism unit limit lower upper always_detected note.
[[nodiscard]] io::Table limitsTable(const Assessment& assessment);

/// Columns: organism level unit valid detected indeterminate excluded.
[[nodiscard]] io::Table levelsTable(const std::vector<SpikedSeries>& series);

/// Columns: group valid excluded within_run between_runs differences.
[[nodiscard]] io::Table replicatesTable(const Assessment& assessment);

/// Row i is Dossier::runs[i]. Columns: run analysed program method specimens signed.
[[nodiscard]] io::Table pooledRunsTable(const Dossier& dossier);

/// All but the summary and the contingency table, for export.
[[nodiscard]] std::vector<io::NamedTable> dossierTables(const Dossier& dossier, const Assessment& assessment);

/// The answer in a sentence.
[[nodiscard]] io::Term answerOf(const Assessment& assessment);

/// What was scored and what was left out, in sentences.
[[nodiscard]] QStringList scopeOf(const Dossier& dossier, const Assessment& assessment);

} // namespace decant::validation
