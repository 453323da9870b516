#pragma once

#include "core/io/sheet/sheet_rows.h"

namespace decant::io {

struct SheetLibraries {
    std::vector<SheetLibrary> chosen; ///< In the sheet's order, each of its own name.
    QStringList namesNotChosen;       ///< Distinct from each other and from the chosen.
    bool hasConcentrations = false;   ///< Whether there is a column for them.
    std::vector<Problem> notices;
};

/// Throws InputError, which may be an OpenQuestion.
[[nodiscard]] SheetLibraries readSheetLibraries(const SampleSheet& sheet, const CohortRequest& request);

} // namespace decant::io
