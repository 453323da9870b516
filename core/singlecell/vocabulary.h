#pragma once

#include "core/io/vocabulary.h"
#include "core/singlecell/cleansing.h"
#include "core/singlecell/rrna/search.h"
#include "core/singlecell/settings.h"

namespace decant::singlecell {

[[nodiscard]] io::Word wordOf(Method value);
[[nodiscard]] io::Word wordOf(Verdict value);
[[nodiscard]] io::Word wordOf(Ground value);
[[nodiscard]] io::Word wordOf(CellChoice value);
[[nodiscard]] io::Word wordOf(Reason value);

} // namespace decant::singlecell

namespace decant::singlecell::extended {

[[nodiscard]] io::Word wordOf(Decision value);

} // namespace decant::singlecell::extended

namespace decant::singlecell::rrna {

[[nodiscard]] io::Word wordOf(Domain value);

} // namespace decant::singlecell::rrna
