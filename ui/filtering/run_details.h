#pragma once

#include "core/background/filtering/filter_options.h"

#include <functional>

class QWidget;

namespace decant::ui {

/// Asks what the files do not state of a run, and for the method.
void askForRunDetails(QWidget* parent, const background::Workflow& workflow, background::Method method,
                      const std::function<void(const background::Workflow&, background::Method)>& then);

} // namespace decant::ui
