#pragma once

#include "core/background/model/model.h"

#include <memory>

namespace decant::run {

/// The files of one drop, by what they are for.
struct DroppedRun {
    QStringList modelPaths;
    background::Models models; ///< Those dropped, or else those offered.
    bool modelsDropped = false;
    QStringList inputs; ///< For the import preview.
    bool hasCounts = false;
    QString dossier;
    QString diagnoses;
    QString reportable;
    std::vector<io::Problem> problems;
};

/// Sorts the files, and loads the models among them, or else `offeredModels`. A table of taxa is
/// the reportable list if its name says so, or if it came with diagnoses and without counts.
/// It reads files, so it belongs on a worker thread. Throws io::InputError for a dropped model that cannot be used.
[[nodiscard]] DroppedRun sortDrop(const QStringList& paths, const QStringList& offeredModels);

} // namespace decant::run
