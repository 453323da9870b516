#pragma once

#include "core/run/review_rules.h"
#include "ui/common/frame/settings_page.h"

namespace decant::ui {

class Tab;

/// The laboratory's ways of review as they are stored: its lists of organisms are only named.
struct StoredReview {
    QString flora;      ///< Empty for the default lists.
    QString dismissals; ///< Empty while there are none.
    bool needsSecondSignature = false;
    QStringList dismissing; ///< The reasons on offer.
    QStringList reporting;

    /// Reads the lists, so it belongs on a worker thread. Throws io::InputError.
    [[nodiscard]] run::ReviewRules load() const;

    bool operator==(const StoredReview&) const = default;
};

[[nodiscard]] StoredReview storedReview();

/// Calls `changed` after storing settings that differ from the earlier ones.
[[nodiscard]] SettingsPage reviewPage(Tab& tab, const std::function<void()>& changed);

} // namespace decant::ui
