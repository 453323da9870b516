#pragma once

#include "core/plate/plate.h"
#include "core/review/review.h"

namespace decant::plate {

struct PlateInputs {
    QStringList assemblies; ///< With any file of no known kind, so that its fault is reported.
    QStringList labels;
};

/// Sorts what a person dropped. A folder gives labels only if it holds no assembly. Throws io::InputError if what is
/// not labels holds no assembly at all, so that a stray file gets a message and no row on the plate.
[[nodiscard]] PlateInputs sortPlateInputs(const QStringList& paths);

struct PlateAddition {
    std::vector<io::AssemblyFile> files; ///< To screen. One with the name of a sample replaces that sample.
    std::vector<io::Problem> refusals;
};

/// Names further assemblies for a plate. No sample's name changes, and none that is signed is replaced.
[[nodiscard]] PlateAddition planAddition(const Plate& plate, const review::Review& review,
                                         const QStringList& assemblies);

} // namespace decant::plate
