#pragma once

#include "core/plate/plate_export.h"

namespace decant::plate {

enum class PlateFiles {
    Clean,      ///< <sample>_clean.fasta, or as keptSuffix says. Controls and rejected cells have none.
    Clusters,   ///< <sample>_cluster<number>.fasta
    Everything, ///< What screenIntoFolder writes, but for the analysis.
};

/// The files of all samples of a curated plate, to be written from their assemblies into one folder.
class CuratedExport {
public:
    CuratedExport(CuratedPlate plate, PlateFiles files, const QString& folder, AssemblyPlaces moved = {});

    [[nodiscard]] const io::FolderPlan& plan() const { return m_plan; }

    /// Returns what a person would not expect of the files, such as samples left out because their assemblies have
    /// gone. Throws io::InputError where leaving one out would lose its earlier files.
    [[nodiscard]] std::vector<io::Problem> write(io::FolderDraft& draft, const numerics::Progress& progress = {}) const;

private:
    /// Those that a sample has now, and those that it may have had in an earlier export.
    [[nodiscard]] QStringList pathsOf(int sample) const;
    [[nodiscard]] QString clusterPath(int sample, int cluster) const;
    void writeSample(io::FolderDraft& draft, int sample, const io::Assembly& assembly) const;

    CuratedPlate m_plate;
    PlateFiles m_files;
    AssemblyPlaces m_moved;
    QStringList m_stems;    ///< Each sample's folder, or the start of its files' paths.
    QStringList m_existing; ///< The files of clusters that the folder already holds.
    io::FolderPlan m_plan;
};

/// The part of a file's name that stands for a sample's kept contigs: "clean", or "doublet" while they are two cells.
[[nodiscard]] QString keptSuffix(const CuratedSample& sample);

/// The part of a file's name that stands for a cluster, such as "cluster2".
[[nodiscard]] QString clusterSuffix(int cluster);

} // namespace decant::plate
