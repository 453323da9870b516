#pragma once

#include "core/background/filtering/filter_options.h"
#include "ui/common/frame/settings_page.h"

#include <QMap>

class QLayout;
class QLineEdit;
class QPushButton;

namespace decant::ui {

class Tab;

/// The laboratory's settings as they are stored: the watchlist is only named.
struct StoredLaboratory {
    qint64 minimumReads = background::defaultMinimumReads;
    qint64 dirtyBlankReads = background::defaultDirtyBlankReads;
    QString positiveControl; ///< Taxids or names, between semicolons.
    QString internalControl;
    QString watchlist; ///< Empty for the default list.
    QMap<io::OrganismClass, qint64> thresholds;

    /// Reads the watchlist, so it belongs on a worker thread. Throws io::InputError.
    [[nodiscard]] background::LabSettings load() const;

    bool operator==(const StoredLaboratory&) const = default;
};

[[nodiscard]] StoredLaboratory storedLaboratory();

/// Calls `changed` after storing settings that differ from the earlier ones.
[[nodiscard]] SettingsPage laboratoryPage(Tab& tab, const std::function<void()>& changed);

[[nodiscard]] QLineEdit* settingField(const QString& objectName, const QString& text, const QString& hint);

/// The field of a file's path, a button that chooses the file, and `further`.
[[nodiscard]] QLayout* fileRow(QLineEdit* path, QPushButton* further);

/// A button that saves a default list for the laboratory to edit, and puts its path in the field.
[[nodiscard]] QPushButton* copyButton(Tab& tab, QLineEdit* path, QByteArray (*defaultFile)());

} // namespace decant::ui
