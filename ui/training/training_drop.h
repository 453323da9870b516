#pragma once

#include <QStringList>

namespace decant::ui {

/// The files of one drop on the training tab, by what is done with them.
struct TrainingDrop {
    QStringList models;
    QStringList depths;
    QStringList lengths;
    QStringList series;     ///< Counts, sample sheets, names and all else.
    bool hasCounts = false; ///< Whether `series` holds more than sample sheets and names.
};

/// Looks into each file, so call it on a worker thread.
[[nodiscard]] TrainingDrop sortTrainingDrop(const QStringList& paths);

/// Of several files of sequence lengths, the one whose name starts most like the depth file's; empty for none.
[[nodiscard]] QString lengthsFor(const QString& depth, const QStringList& lengths);

} // namespace decant::ui
