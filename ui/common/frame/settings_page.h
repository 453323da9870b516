#pragma once

#include <functional>

class QWidget;

namespace decant::ui {

/// A page of the settings dialog, which owns the widget. `apply` stores what the page shows.
struct SettingsPage {
    QWidget* widget = nullptr;
    std::function<void()> apply;
};

} // namespace decant::ui
