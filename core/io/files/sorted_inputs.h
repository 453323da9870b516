#pragma once

#include <QStringList>

namespace decant::io {

/// Dropped files and folders, by what they are for.
struct SortedInputs {
    QStringList counts; ///< With whatever is not recognised, so that reading it says what to bring.
    QStringList sampleSheets;
    QStringList names;
};

/// Also finds the sample sheets and tables of names that lie in a folder beside its counts.
[[nodiscard]] SortedInputs sortInputs(const QStringList& paths);

} // namespace decant::io
