#pragma once

#include "core/io/sequences/assembly_files.h"
#include "core/singlecell/screening.h"
#include "core/singlecell/settings.h"

#include <functional>

namespace decant::singlecell {

struct Sample {
    QString name;
    SharedScreening screening;
};

/// Receives the sample of file number `index` as soon as it is done, on any thread, several at a time. `assembly` is
/// empty for a failed sample, and is freed after the call.
using Delivery = std::function<void(int index, const Sample& sample, const io::Assembly& assembly)>;

/// Throws what screenBatch would for an unusable control or label path, without screening anything.
void checkInputs(const Settings& settings, const numerics::Progress& progress = {});

/// Screens assemblies on the caller's oneTBB arena, with at most one in memory for each thread. Those that form a plate
/// are first compared with each other, so `files` must hold all of its wells. A file that cannot be
/// used is delivered as a failed sample. Throws io::InputError, before any delivery, for an unusable control or label
/// folder. `earlier` may hold samples screened with the same method and parameters; for an unchanged file they spare
/// all the work but labels and the comparison.
void screenBatch(const std::vector<io::AssemblyFile>& files, const Settings& settings, const Delivery& deliver,
                 const numerics::Progress& progress = {}, const std::vector<Sample>& earlier = {});

/// What screenBatch makes of an assembly that is on no plate, without labels or a control.
[[nodiscard]] Screening screenAlone(const io::Assembly& assembly, const Settings& settings = {},
                                    const numerics::Progress& progress = {});

/// Gives samples that were screened apart, with `settings`, the results of one batch. Reads their assemblies again, and
/// throws io::InputError if one is missing or has changed.
void compareAgain(const std::vector<Sample>& samples, const Settings& settings, const Delivery& deliver,
                  const numerics::Progress& progress = {});

} // namespace decant::singlecell
