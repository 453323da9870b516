#pragma once

#include "core/io/sheet/sample_sheet.h"

namespace decant::io {

/// A column of yes and no that marks controls, such as "water_control".
struct ControlColumn {
    int column = -1;
    std::optional<LibraryType> marks; ///< Nothing where its header does not settle that.
};

/// Those of the two roles, and any others whose header speaks of controls. Throws OpenQuestion.
[[nodiscard]] std::vector<ControlColumn> controlColumnsOf(const SampleSheet& sheet, const CohortRequest& request);

} // namespace decant::io
