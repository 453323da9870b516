#pragma once

#include "core/numerics/progress.h"
#include "ui/report/report.h"

namespace decant::ui {

/// Writes a report as an A4 PDF, atomically. On a worker thread it needs the window's event loop to be running.
void writePdf(const QString& path, const Report& report, const numerics::Progress& progress = {});

} // namespace decant::ui
