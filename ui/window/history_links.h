#pragma once

namespace decant::ui {

class MainWindow;

/// Joins the window's History tab to the daily work of the others.
void linkHistory(MainWindow& window);

} // namespace decant::ui
