#pragma once

#include "core/background/filtering/decontam.h"
#include "core/background/filtering/run_result.h"
#include "core/io/vocabulary.h"

namespace decant::background {

[[nodiscard]] io::Word wordOf(Covariate value);
[[nodiscard]] io::Word wordOf(TaxonStatus value);
[[nodiscard]] io::Word wordOf(Tier value);
[[nodiscard]] io::Word wordOf(Method value);
[[nodiscard]] io::Word wordOf(Basis value);
[[nodiscard]] io::Word wordOf(Call value);
[[nodiscard]] io::Word wordOf(Grounds value);
[[nodiscard]] io::Word wordOf(Flag value);
[[nodiscard]] io::Word wordOf(Section value);
[[nodiscard]] io::Word wordOf(ModelKind value);
[[nodiscard]] io::Word wordOf(CarryOverSign value);
[[nodiscard]] io::Word wordOf(TestResult value);
[[nodiscard]] io::Word wordOf(Cause value);
[[nodiscard]] io::Word wordOf(SampleStatus value);
[[nodiscard]] io::Word wordOf(Concern value);
[[nodiscard]] io::Word wordOf(CheckedItem value);
[[nodiscard]] io::Word wordOf(CheckOutcome value);
[[nodiscard]] io::Word wordOf(DriftVerdict value);
[[nodiscard]] io::Word wordOf(DriftGrounds value);
[[nodiscard]] io::Word wordOf(DecontamMethod value);

} // namespace decant::background
