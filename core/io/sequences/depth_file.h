#pragma once

#include "core/io/files/source_file.h"
#include "core/numerics/progress.h"

namespace decant::io {

/// Neighbouring bases of one depth, which is above zero.
struct DepthRun {
    qint64 start = 0; ///< From 0.
    qint64 length = 0;
    qint64 depth = 0;

    bool operator==(const DepthRun&) const = default;
};

struct SequenceDepth {
    QString name;
    qint64 length = 0;
    std::vector<DepthRun> runs; ///< In order of position.
};

struct GenomeDepth {
    std::vector<SequenceDepth> sequences; ///< In the depth file's order, then those that no read covers.
    bool lengthsKnown = false;            ///< If not, each sequence is taken to end at its last listed base.
    std::vector<SourceFile> sources;
};

/// Reads the output of `samtools depth`, summing its columns, or a bedGraph. `lengthsPath`, which may be empty, is a
/// file for readSequenceLengths. Throws InputError.
[[nodiscard]] GenomeDepth readDepth(const QString& depthPath, const QString& lengthsPath = {},
                                    const numerics::Progress& progress = {});

} // namespace decant::io
