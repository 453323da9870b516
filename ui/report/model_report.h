#pragma once

#include "core/background/model/model.h"
#include "core/numerics/progress.h"
#include "ui/report/report.h"

#include <memory>

namespace decant::ui {

[[nodiscard]] Report modelReport(const std::shared_ptr<const background::Model>& model,
                                 const numerics::Progress& progress = {});

} // namespace decant::ui
