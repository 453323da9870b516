#pragma once

namespace decant::ui {

/// Call it once the application exists. Qt stops the timer of its styles' animations by queued calls, which nothing
/// delivers after the last window has gone. On Windows, a process that exits with that timer running can hang.
void stopAnimationsAtExit();

} // namespace decant::ui
