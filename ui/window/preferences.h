#pragma once

#include "ui/common/frame/settings_page.h"

#include <QString>

#include <vector>

namespace decant::ui {

class Tab;

/// Applies the theme chosen in the settings, or else the one nearest to the system's.
void applyPreferredTheme();

/// The language chosen in the settings, such as "zh_CN"; empty for the system's.
[[nodiscard]] QString preferredLanguage();

/// Opens the settings: the general page, then those of the tabs.
void showSettings(QWidget* parent, const std::vector<Tab*>& tabs);

} // namespace decant::ui
