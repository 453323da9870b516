#pragma once

#include <QStringList>

namespace decant::ui {

/// The models and analyses last opened or saved, newest first.
[[nodiscard]] QStringList recentFiles();

/// The models that are offered for the next run: those last used, or saved for that.
[[nodiscard]] QStringList lastModels();
void setLastModels(const QStringList& paths);

void rememberFile(const QString& path);

} // namespace decant::ui
