#pragma once

#include "core/validation/dossier.h"
#include "ui/report/report.h"

namespace decant::ui {

/// The whole dossier, for an inspector.
[[nodiscard]] Report dossierReport(const validation::Dossier& dossier, const QString& name,
                                   const Letterhead& letterhead);

} // namespace decant::ui
