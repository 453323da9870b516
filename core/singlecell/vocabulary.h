#pragma once

#include "core/io/vocabulary.h"
#include "core/singlecell/cleansing.h"
#include "core/singlecell/rrna/search.h"
#include "core/singlecell/settings.h"
#include "core/singlecell/suspects/suspects.h"
#include "core/singlecell/wells/sharing.h"

namespace decant::singlecell {

[[nodiscard]] io::Word wordOf(ScreenMethod value);
[[nodiscard]] io::Word wordOf(Verdict value);
[[nodiscard]] io::Word wordOf(Ground value);
[[nodiscard]] io::Word wordOf(CellChoice value);
[[nodiscard]] io::Word wordOf(Reason value);
[[nodiscard]] io::Word wordOf(ContigDecision value);
[[nodiscard]] io::Word wordOf(Certainty value);

} // namespace decant::singlecell

namespace decant::singlecell::rrna {

[[nodiscard]] io::Word wordOf(Domain value);

} // namespace decant::singlecell::rrna

namespace decant::singlecell::suspects {

[[nodiscard]] io::Word wordOf(SuspectKind value);

} // namespace decant::singlecell::suspects

namespace decant::singlecell::wells {

[[nodiscard]] io::Word wordOf(SharingKind value);

} // namespace decant::singlecell::wells
