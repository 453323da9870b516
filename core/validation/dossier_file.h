#pragma once

#include "core/validation/dossier.h"

namespace decant::validation {

inline constexpr QLatin1String dossierSuffix("decant-validation");

[[nodiscard]] QByteArray dossierBytes(const Dossier& dossier);

/// Throws io::InputError if the file is no dossier, altered, cut short or of a newer version.
[[nodiscard]] Dossier loadDossier(const QString& path);

/// Throws io::InputError if saving to `path` would lose what another person has saved there. `known` is dossierBytes
/// of the dossier as it was read from there, and empty if it was not.
void protectDossier(const QString& path, const QByteArray& known);

} // namespace decant::validation
