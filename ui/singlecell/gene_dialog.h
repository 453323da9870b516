#pragma once

#include "core/plate/plate_curation.h"

namespace decant::ui {

class Tab;

/// Shows a 16S gene's sequence, to copy or save.
void showGeneDialog(Tab& tab, const plate::CuratedSample& sample, int gene);

} // namespace decant::ui
