#pragma once

#include "ui/common/frame/settings_page.h"

namespace decant::ui {

class JobRunner;

/// Lets a laboratory name a newer taxdump. It is packed once, as a job of `jobs`, and kept with the user's data.
[[nodiscard]] SettingsPage taxonomyPage(JobRunner& jobs);

/// Makes that taxonomy the one in use, without loading it.
void useStoredTaxonomy();

} // namespace decant::ui
