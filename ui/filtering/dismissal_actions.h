#pragma once

#include "core/run/review_rules.h"

class QWidget;

namespace decant::ui {

class Tab;

/// Adds to the laboratory's file of them, which is started in the user's data folder if there is none.
void keepStandingDismissals(Tab& tab, const std::vector<run::StandingDismissal>& dismissals);

/// Lists those of a file, which may be unnamed, and offers to end some.
void showStandingDismissals(Tab& tab, QWidget* parent, const QString& path);

} // namespace decant::ui
