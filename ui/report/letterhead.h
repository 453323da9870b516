#pragma once

#include "ui/report/report.h"

namespace decant::ui {

/// The letterhead in this user's settings. They hold the logo itself, so its file is no longer needed.
[[nodiscard]] Letterhead storedLetterhead();
void storeLetterhead(const Letterhead& letterhead);

/// An image, shrunk to what a letterhead can show. Throws io::InputError if the file is none.
[[nodiscard]] QImage readLogo(const QString& path);

} // namespace decant::ui
