#pragma once

#include "core/io/sheet/sample_sheet.h"

namespace decant::io {

/// The sheet that the request names, or the only one that can be meant. Throws OpenQuestion.
[[nodiscard]] const SampleSheet& chooseSheet(const std::vector<SampleSheet>& sheets, const CohortRequest& request);

/// Those of `rows` that meet the conditions. Throws InputError for an unknown column, or if no row is left.
[[nodiscard]] std::vector<int> chooseRows(const SampleSheet& sheet, std::vector<int> rows,
                                          const std::vector<RowCondition>& where);

/// The different values of a column, in order of first appearance.
[[nodiscard]] QStringList valuesInColumn(const SampleSheet& sheet, int column);

} // namespace decant::io
