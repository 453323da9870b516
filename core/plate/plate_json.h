#pragma once

#include "core/singlecell/screening.h"

#include <QJsonObject>

namespace decant::plate {

[[nodiscard]] QJsonObject screeningToJson(const singlecell::Screening& screening);

/// Nothing if a column has the wrong length, an index is out of range or a code is unknown.
[[nodiscard]] std::optional<singlecell::Screening> screeningFromJson(const QJsonObject& json);

} // namespace decant::plate
