#pragma once

#include "core/io/cohort/cohort_request.h"

#include <array>

namespace decant::io {

inline constexpr std::array allRoles{Role::Sample, Role::Concentration, Role::TotalReads, Role::InputMass,
                                     Role::Type,   Role::Run,           Role::Lot,        Role::Protocol};

/// For the command line, such as "total_reads".
[[nodiscard]] QString roleKey(Role role);

/// For people, such as "Total reads".
[[nodiscard]] QString roleTitle(Role role);

/// The columns whose headers suit a role. One with the role's plain name puts the others out of the running.
[[nodiscard]] std::vector<int> columnsSuiting(Role role, const QStringList& headers);

[[nodiscard]] bool isPlainHeader(Role role, const QString& header);

[[nodiscard]] LibraryType parseLibraryType(const QString& cell);

} // namespace decant::io
