#pragma once

#include "core/io/cohort/cohort_request.h"

namespace decant::io {

/// The columns whose headers suit a role. One with the role's plain name puts the others out of the running.
[[nodiscard]] std::vector<int> columnsSuiting(Role role, const QStringList& headers);

[[nodiscard]] bool isPlainHeader(Role role, const QString& header);

/// Whether the role is one of a library's preparation, on which calls rest. The others describe it and its specimen.
[[nodiscard]] bool isMainRole(Role role);

} // namespace decant::io
