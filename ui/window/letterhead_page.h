#pragma once

#include "ui/common/frame/settings_page.h"

namespace decant::ui {

/// The laboratory's name, address, logo and statement, for its reports.
[[nodiscard]] SettingsPage letterheadPage();

} // namespace decant::ui
