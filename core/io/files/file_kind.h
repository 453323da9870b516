#pragma once

#include <QString>

namespace decant::io {

enum class FileKind {
    Counts, ///< Also the classifier outputs that are refused with advice.
    SampleSheet,
    CountsAndSampleSheet, ///< A workbook with a worksheet of each, or a folder with both.
    Names,                ///< Taxids and names, which may equally be a list of organisms; or a taxdump folder.
    Depth,
    SequenceLengths,
    Assembly, ///< FASTA, or FASTQ, which its reader refuses with advice.
    Model,
    Analysis,
    Dossier,
    Diagnoses,
    Other,
};

/// Tells what a file holds from its first lines. A folder is a taxdump, or what most of its first files are.
/// What cannot be read is Other.
[[nodiscard]] FileKind fileKind(const QString& path);

} // namespace decant::io
