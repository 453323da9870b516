#pragma once

#include "core/singlecell/settings.h"
#include "ui/common/frame/settings_page.h"

#include <functional>

class QWidget;

namespace decant::ui {

/// The Kraken 2 database and program that were last chosen.
[[nodiscard]] singlecell::taxonomy::KrakenOptions rememberedKraken();

[[nodiscard]] SettingsPage krakenSettingsPage();

/// Asks how to screen, starting from `current` and the remembered Kraken 2, which the answer updates.
void askScreeningOptions(QWidget* parent, const singlecell::Settings& current, const QString& acceptLabel,
                         const std::function<void(const singlecell::Settings&)>& then);

} // namespace decant::ui
