#pragma once

#include <QString>

namespace decant::io {

/// A key that sorts as people count, in any locale and letter case: "case9" comes before "Case10". Different texts
/// have different keys.
[[nodiscard]] QString naturalKey(const QString& text);

} // namespace decant::io
