#pragma once

#include <QStringList>

namespace decant::ui {

/// The models and analyses last opened or saved, newest first.
[[nodiscard]] QStringList recentFiles();

/// The model last opened or saved, however many analyses came after; empty if there is none.
[[nodiscard]] QString lastModel();

void rememberFile(const QString& path);

} // namespace decant::ui
