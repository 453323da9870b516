#pragma once

#include "core/io/output/folder_draft.h"
#include "core/plate/plate_export.h"

/// The folder of a whole plate's results. Its samples' files are replaced together, and those of other samples stay.
namespace decant::plate {

/// Screens the assemblies among `paths` and in its folders, and writes into `out` a folder for each sample, the summary
/// and the analysis. `finished`, if given, hears of each sample, one call at a time, on any thread. Throws
/// io::InputError, and changes nothing, if that would replace an input or a person's decisions.
Plate screenIntoFolder(const QStringList& paths, const singlecell::Settings& settings, const QString& out,
                       const numerics::Progress& progress = {},
                       const std::function<void(const CuratedSample&)>& finished = {});

/// Joins the analyses of separate runs, each given as its file or its folder, and writes into `out` the summary and
/// analysis of one run over all their assemblies. Wells are compared afresh, which reads the assemblies, and get their
/// folders in `out` too. Throws io::InputError if they were screened in different ways, or
/// hold decisions.
Plate mergeIntoFolder(const QStringList& analyses, const QString& out);

/// The names of the sample folders in `out` that an earlier run left, and that are no part of `plate`.
[[nodiscard]] QStringList foldersOfOtherRuns(const Plate& plate, const QString& out);

/// The files of screenIntoFolder for samples of these names, but for the analysis.
[[nodiscard]] io::FolderPlan plateFolderPlan(const QString& out, const QStringList& samples);

void writeSummary(io::FolderDraft& draft, const QString& out, const CuratedPlate& plate);

} // namespace decant::plate
