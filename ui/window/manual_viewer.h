#pragma once

#include <QWidget>

namespace decant::ui {

/// Opens the manual that is built into the program, at a page of docs/ such as "run-filtering.md".
void showManual(QWidget* parent, const QString& page);

} // namespace decant::ui
