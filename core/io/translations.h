#pragma once

#include <QString>

namespace decant::io {

/// Translates all later text into `language`, such as "zh_CN", or into the system's if it is empty. A language that
/// Decant lacks gives English. Call it once, after the application object is made.
void installTranslations(const QString& language = {});

/// Whether that language is Chinese.
[[nodiscard]] bool speaksChinese();

} // namespace decant::io
