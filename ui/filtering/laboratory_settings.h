#pragma once

#include "core/background/filtering/filter_options.h"
#include "ui/common/frame/settings_page.h"

namespace decant::ui {

class Tab;

/// The laboratory's settings as they are stored: the watchlist is only named.
struct StoredLaboratory {
    qint64 minimumReads = background::defaultMinimumReads;
    qint64 dirtyBlankReads = background::defaultDirtyBlankReads;
    QString positiveControl; ///< Taxids or names, between semicolons.
    QString internalControl;
    QString watchlist; ///< Empty for the default list.

    /// Reads the watchlist, so it belongs on a worker thread. Throws io::InputError.
    [[nodiscard]] background::LabSettings load() const;

    bool operator==(const StoredLaboratory&) const = default;
};

[[nodiscard]] StoredLaboratory storedLaboratory();

/// Calls `changed` after storing settings that differ from the earlier ones.
[[nodiscard]] SettingsPage laboratoryPage(Tab& tab, const std::function<void()>& changed);

} // namespace decant::ui
