#pragma once

#include <QStringList>

#include <vector>

namespace decant::io {

struct AssemblyFile {
    QString sample;
    QString path; ///< Absolute.

    bool operator==(const AssemblyFile&) const = default;
};

/// Whether a file has a FASTA name or starts as FASTA does. A damaged assembly counts, so that its fault is reported.
[[nodiscard]] bool looksLikeAssembly(const QString& path);

/// The assemblies in a folder and beneath it. An assembler's output folder gives only its final contigs, and
/// Decant's own results give nothing.
[[nodiscard]] QStringList assembliesIn(const QString& folder);

/// The files among `paths`, whatever they hold, and the assemblies in its folders, each once, as absolute paths.
/// A folder without assemblies stands for itself, so that reading it fails where a file would.
[[nodiscard]] QStringList findAssemblies(const QStringList& paths);

/// Gives each file a distinct sample name: its name without extensions, or its folder's where names repeat.
/// The result is in order of name, with A2 before A10, and does not depend on the order of `paths`.
[[nodiscard]] std::vector<AssemblyFile> nameAssemblies(QStringList paths);

} // namespace decant::io
