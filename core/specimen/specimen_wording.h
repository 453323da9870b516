#pragma once

#include "core/specimen/specimen_result.h"

/// The sentences that the report and the HL7 message share. They are for a physician.
namespace decant::specimen {

/// The answer; or, where nothing was found and only some parts are valid, that of each part.
[[nodiscard]] QString headlineOf(const Conclusion& conclusion);

/// What the answer means, and what it does not cover.
[[nodiscard]] QStringList explanationOf(const Conclusion& conclusion);

/// Each library's quality and depth.
[[nodiscard]] QString qualityLine(const Conclusion& conclusion);

/// An organism's reads, and their libraries where the specimen has several.
[[nodiscard]] QString readsText(const ReportedOrganism& organism, const Conclusion& conclusion);

/// Which report this one replaces, what changed and why. Empty if it replaces none.
[[nodiscard]] QStringList amendmentOf(const SpecimenResult& result);

/// The date and time where the reader is.
[[nodiscard]] QString localTimeText(const QDateTime& moment);

} // namespace decant::specimen
