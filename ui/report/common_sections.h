#pragma once

#include "core/review/analysis_file.h"
#include "core/review/trail_table.h"
#include "ui/report/report.h"

/// What more than one kind of report says.
namespace decant::ui {

/// When the results were computed, and by which version.
[[nodiscard]] Facts originFacts(const review::AnalysisFile& analysis);

/// The first `rows` rows of a table of names and values.
[[nodiscard]] Facts factsOf(const io::Table& table, int rows);

/// Adds figures two to a row.
void addFigures(ReportSection& section, const std::vector<Figure>& figures);

/// The audit trail; with `onlySample`, that sample's alone.
[[nodiscard]] ReportSection trailSection(const review::Review& review, const review::Wording& wording,
                                         const QString& onlySample = {},
                                         review::TrailDetail detail = review::TrailDetail::Items);

/// Who has signed each of `samples`, and when.
[[nodiscard]] ReportSection signatureSection(const review::Review& review, const QStringList& samples);

/// What every reader must be told, after the sentences that are particular to the report.
[[nodiscard]] ReportSection limitsSection(const QString& particular);

} // namespace decant::ui
