#pragma once

#include "core/numerics/progress.h"
#include "ui/report/page_flow.h"
#include "ui/report/report.h"

class QPaintDevice;

namespace decant::ui {

/// The report's type at this size in points.
[[nodiscard]] QFont reportFont(double points, bool bold = false, bool italic = false);

/// Text without the invisible marks that would reverse the words after it.
[[nodiscard]] QString printableText(QString text);

/// Measures and wraps a report for a column of this width on `device`.
[[nodiscard]] std::vector<Slab> typeset(const Report& report, const QPaintDevice& device, double width,
                                        const numerics::Progress& progress);

} // namespace decant::ui
