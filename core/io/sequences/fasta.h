#pragma once

#include "core/io/files/decompress.h"
#include "core/io/sequences/assembly.h"
#include "core/numerics/progress.h"

#include <string_view>

class QIODevice;

namespace decant::io {

constexpr qint64 largestAssemblyBytes = 250'000'000; ///< After decompression.
constexpr int mostContigs = 1'000'000;
constexpr int longestHeaderBytes = 10'000;

/// Reads nucleotide FASTA, plain or compressed. The result has at least one base. Throws InputError for anything else,
/// and past the limits above. `progress` only cancels.
[[nodiscard]] Assembly readAssembly(const QString& path, const numerics::Progress& progress = {},
                                    Hashing hashing = Hashing::On);

/// The name of the contig that is the `use`-th, from 1, to be called `name`.
[[nodiscard]] inline QString distinctContigName(const QString& name, int use) {
    return use == 1 ? name : name + " (" + QString::number(use) + ')';
}

/// Writes one record in lines of 60 bases.
void writeFastaRecord(QIODevice& device, QByteArrayView header, std::string_view sequence);

} // namespace decant::io
