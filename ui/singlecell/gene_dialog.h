#pragma once

#include "core/review/plate_curation.h"

namespace decant::ui {

class Tab;

/// Shows a 16S gene's sequence, to copy or save.
void showGeneDialog(Tab& tab, const review::CuratedSample& sample, int gene);

} // namespace decant::ui
