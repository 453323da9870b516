#pragma once

#include "core/io/sheet/measurements.h"

namespace decant::io {

/// A library as its row describes it, before units and the denominator are settled.
struct SheetLibrary {
    Library library;
    Measurement concentration;
    Measurement totalReads;
    QString place;
};

struct SheetLibraries {
    std::vector<SheetLibrary> chosen; ///< In the sheet's order, each of its own name.
    QStringList namesNotChosen;       ///< Distinct from each other and from the chosen.
    bool hasConcentrations = false;   ///< Whether there is a column for them.
    std::vector<Problem> notices;
};

/// Throws InputError, which may be an OpenQuestion.
[[nodiscard]] SheetLibraries readSheetLibraries(const SampleSheet& sheet, const CohortRequest& request);

} // namespace decant::io
