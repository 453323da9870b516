#pragma once

#include "core/io/cohort/cohort.h"

namespace decant::io {

/// What a sheet's word for a type stands for. Nothing if it is neither a control's nor known to be a patient's.
[[nodiscard]] std::optional<LibraryType> parseLibraryType(const QString& cell);

/// Whether a type that parseLibraryType leaves open has a word that controls have, as "sterile swab" does.
[[nodiscard]] bool hintsAtControl(const QString& cell);

/// The control that a library's name leaves no doubt of, as "NTC-2" and "water_control" do, and "NC12" does not.
[[nodiscard]] std::optional<LibraryType> controlNamed(const QString& name);

/// Whether the words name a kind of specimen, as "CSF" and "nasal swab" do, and "sample" does not.
[[nodiscard]] bool namesSpecimenType(const QString& cell);

/// True for "yes", "TRUE", "1" or "x", false for their opposites and an empty cell, and nothing for any other text.
[[nodiscard]] std::optional<bool> parseYesOrNo(const QString& cell);

} // namespace decant::io
