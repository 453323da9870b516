#pragma once

#include "core/io/cohort/cohort.h"

#include <QStringList>

namespace decant::background {

/// The headers of the sample sheet, in alphabetical order.
[[nodiscard]] QStringList sheetColumns(const io::Cohort& cohort);

/// The header that a person means by `column`; empty for none. Throws io::InputError if the sheet lacks it.
[[nodiscard]] QString headerOf(const io::Cohort& cohort, const QString& column);

/// A library's cell under a header; empty for no header.
[[nodiscard]] QString cellIn(const io::Library& library, const QString& header);

} // namespace decant::background
