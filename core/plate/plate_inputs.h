#pragma once

#include "core/plate/plate.h"
#include "core/plate/quality_table.h"
#include "core/review/review.h"

namespace decant::plate {

struct PlateInputs {
    QStringList assemblies; ///< With any file of no known kind, so that its fault is reported.
    QStringList labels;
    std::optional<singlecell::wells::WellSheet> sheet;
    std::vector<QualityTable> qualityTables;
};

/// Sorts what a person dropped, and reads the sheet and the tables of quality. A folder gives labels only if it holds
/// no assembly. Throws io::InputError if the rest holds no assembly at all, so that a stray file gets a message and no
/// row.
[[nodiscard]] PlateInputs sortPlateInputs(const QStringList& paths);

/// The settings with a sheet that lists the plate's samples as they are, but for `controls`, which become or cease to
/// be no-template controls.
[[nodiscard]] singlecell::Settings withControls(const Plate& plate, const QStringList& controls, bool areControls);

struct PlateAddition {
    std::vector<io::AssemblyFile> files; ///< To screen. One with the name of a sample replaces that sample.
    std::vector<io::Problem> refusals;
};

/// Names further assemblies for a plate. No sample's name changes, and none that is signed is replaced.
[[nodiscard]] PlateAddition planAddition(const Plate& plate, const review::Review& review,
                                         const QStringList& assemblies);

} // namespace decant::plate
