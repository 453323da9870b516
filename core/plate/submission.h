#pragma once

#include "core/plate/plate_export.h"

namespace decant::plate {

struct SubmissionOptions {
    int leastLength = 200;      ///< Of a contig once it is trimmed. GenBank takes none that is shorter.
    bool withoutReview = false; ///< Whether contigs that are still to review are left out.
};

/// The accepted cells of a plate, as genomes to submit: a FASTA file each, without adapters, and genomes.tsv.
class Submission {
public:
    /// Throws io::InputError if no cell is accepted.
    Submission(const CuratedPlate& plate, SubmissionOptions options, const QString& folder, AssemblyPlaces moved = {});

    /// It takes the place of the last submission in the folder, so the file of a cell that is now rejected leaves.
    [[nodiscard]] const io::FolderPlan& plan() const { return m_plan; }

    /// Returns what a person would not expect of the files. Throws io::InputError if an assembly has moved or changed.
    [[nodiscard]] std::vector<io::Problem> write(io::FolderDraft& draft, const numerics::Progress& progress = {}) const;

private:
    CuratedPlate m_accepted;
    QStringList m_undecided;
    SubmissionOptions m_options;
    AssemblyPlaces m_moved;
    io::FolderPlan m_plan; ///< A path for each accepted cell, and then the table's.
};

} // namespace decant::plate
