#pragma once

#include "core/background/model/model.h"

#include <memory>

namespace decant::run {

/// The files of one drop, by what they are for.
struct DroppedRun {
    QString modelPath;
    std::shared_ptr<const background::Model> model; ///< Null if none was dropped or offered.
    QStringList inputs;                             ///< For the import preview.
    bool hasCounts = false;
    QString dossier;
    QString diagnoses;
    QString reportable;
    std::vector<io::Problem> problems;
};

/// Sorts the files, and loads the model among them, or else `offeredModel` if that is not empty. A table of taxa is
/// the reportable list if its name says so, or if it came with diagnoses and without counts.
/// It reads files, so it belongs on a worker thread. Throws io::InputError for a dropped model that cannot be used.
[[nodiscard]] DroppedRun sortDrop(const QStringList& paths, const QString& offeredModel);

} // namespace decant::run
