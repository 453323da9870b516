#pragma once

namespace decant::ui {

class SingleCellTab;

/// Says which cells would go, asks for the options and a folder, and writes the submission there.
void askToSubmit(SingleCellTab& tab);

} // namespace decant::ui
