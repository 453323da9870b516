#pragma once

#include "core/history/search.h"
#include "ui/report/report.h"

namespace decant::ui {

/// The runs, alerts and control charts of a query's lot and period. It names no patient and no sample.
[[nodiscard]] Report qcSummary(const history::SharedHistory& history, const history::HistoryQuery& query,
                               const Letterhead& letterhead, const numerics::Progress& progress = {});

} // namespace decant::ui
