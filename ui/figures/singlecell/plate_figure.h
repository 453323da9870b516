#pragma once

#include "core/plate/plate_curation.h"
#include "ui/plots/figure.h"

namespace decant::ui {

enum class WellColouring { Status, Verdict, Contaminant, Size };

/// The names of the plates on which samples have a position. A name may be empty.
[[nodiscard]] QStringList mappedPlates(const plate::CuratedPlate& samples);

/// The wells of one of those, with arrows for leaks. A well's id is the index of its sample.
[[nodiscard]] Figure plateFigure(const plate::CuratedPlate& samples, const QString& plate, WellColouring colouring);

} // namespace decant::ui
