#pragma once

#include "core/background/model.h"
#include "core/io/table.h"

#include <memory>

namespace decant::background {

/// Row i is Model::taxa[i]. Columns: taxid name status occurrences slope intercept r2 p_value sd
/// mean_log_concentration mean_log_rpm linear_limit normality_p count_intercept count_slope count_dispersion.
[[nodiscard]] io::Table modelTable(const std::shared_ptr<const Model>& model);

/// Row i is library i of Model::series. Columns: sample use run concentration input_mass total_reads taxa reason.
[[nodiscard]] io::Table seriesTable(const std::shared_ptr<const Model>& model);

/// A column of a table that has one row.
[[nodiscard]] std::function<io::Cell(int)> constantCell(io::Cell value);

/// The facts, then the hash of each source. Columns: item value.
[[nodiscard]] io::Table factsTable(std::vector<std::pair<QString, io::Cell>> facts,
                                   const std::vector<io::SourceFile>& sources);

/// The identity and the range of a model, one fact a row. Columns: item value.
[[nodiscard]] io::Table identityTable(const Model& model);

[[nodiscard]] io::Term termOf(TaxonStatus status);

/// How a taxon is modelled, or why the regression does not model it, in whole sentences.
[[nodiscard]] QString explanationOf(const TaxonModel& fit, const Model& model);

/// A taxon's label, marked where its species is unresolved.
[[nodiscard]] QString displayName(const io::Taxon& taxon);

/// The first few of some names, and how many more there are.
[[nodiscard]] QString someOf(const QStringList& names);

[[nodiscard]] QString denominatorName(io::Denominator denominator);

/// The unit of the model's covariate.
[[nodiscard]] QString covariateUnit(const Model& model);

/// Such as "Library concentration (pM)".
[[nodiscard]] QString covariateTitle(const Model& model);

/// The laboratory and the reagent lot, as far as they are stated; empty where neither is.
[[nodiscard]] QString modelTitle(const Model& model);

} // namespace decant::background
