#pragma once

#include "core/io/output/folder_draft.h"
#include "core/plate/plate_curation.h"

namespace decant::plate {

/// The paths of assemblies that have moved, by their SHA-256.
using AssemblyPlaces = QHash<QString, QString>;

/// Finds a plate's assemblies in a folder by their content.
[[nodiscard]] AssemblyPlaces locateAssemblies(const Plate& plate, const QString& folder,
                                              const numerics::Progress& progress = {});

/// Reads a sample's assembly again. Throws io::InputError unless it is the very file that was screened.
[[nodiscard]] io::Assembly rereadAssembly(const singlecell::Screening& screening, const AssemblyPlaces& moved = {},
                                          const numerics::Progress& progress = {});

/// Writes these contigs as FASTA, atomically, with their whole headers.
void writeContigs(const QString& path, const io::Assembly& assembly, const std::vector<int>& contigs);

/// Names the samples whose kept contigs are probably still two cells, if there are any.
[[nodiscard]] std::vector<io::Problem> doubletRemarks(const CuratedPlate& plate);

/// One gene as a FASTA record, named after its contig and its place there.
[[nodiscard]] QByteArray geneFasta(const singlecell::Screening& screening, int gene);

/// For each sample name, its folder within `out`.
[[nodiscard]] QStringList sampleFolders(const QString& out, const QStringList& samples);

/// The files that writeSampleFolder writes.
[[nodiscard]] QStringList sampleFiles(const QString& folder);

/// Writes all files of a sample that did not fail, even empty ones.
void writeSampleFolder(io::FolderDraft& draft, const QString& folder, const SharedCuration& sample,
                       const io::Assembly& assembly);

/// The files of a whole plate within `out`.
[[nodiscard]] QString plateSummaryPath(const QString& out);
[[nodiscard]] QString plateAnalysisPath(const QString& out);

} // namespace decant::plate
