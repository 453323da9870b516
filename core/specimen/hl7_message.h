#pragma once

#include "core/specimen/specimen_result.h"

namespace decant::specimen {

/// An HL7 v2.5.1 ORU^R01 message in UTF-8, as docs/release-formats.md describes it. The result must not be preliminary.
/// The same result always gives the same bytes, so that a receiver can tell a message that it already has.
[[nodiscard]] QByteArray hl7Message(const SpecimenResult& result);

} // namespace decant::specimen
