#pragma once

#include "core/background/model/model_wording.h"
#include "core/io/output/table.h"

#include <memory>

namespace decant::background {

/// Row i is Model::taxa[i]. Columns: taxid name status occurrences slope intercept r2 p_value sd
/// mean_log_concentration mean_log_rpm linear_limit normality_p count_intercept count_slope count_dispersion
/// carry_over.
[[nodiscard]] io::Table modelTable(const std::shared_ptr<const Model>& model);

/// Row i is library i of Model::series. Columns: sample use run concentration input_mass total_reads taxa reason.
[[nodiscard]] io::Table seriesTable(const std::shared_ptr<const Model>& model);

/// The identity and the range of a model, one fact a row. Columns: item value.
[[nodiscard]] io::Table identityTable(const Model& model);

} // namespace decant::background
