#pragma once

#include <QString>

namespace decant::io {

/// The version of this program, such as "1.2.0".
[[nodiscard]] QString programVersion();

} // namespace decant::io
