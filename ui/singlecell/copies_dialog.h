#pragma once

#include "core/plate/plate_curation.h"

namespace decant::ui {

class SingleCellTab;

/// Looks for the contigs' sequence in every well, lists what it finds, and removes that as one step if the user agrees.
void askToRemoveEverywhere(SingleCellTab& tab, const plate::SharedCuration& sample, const std::vector<int>& contigs);

} // namespace decant::ui
