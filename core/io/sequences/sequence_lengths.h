#pragma once

#include "core/io/files/source_file.h"

#include <QMap>

namespace decant::io {

struct SequenceLengths {
    SourceFile source;
    QMap<QString, qint64> byName; ///< At least one. Each is above zero.
};

/// Reads a .fai index, the output of `samtools idxstats`, a table of name and length, or a JSON map. Throws InputError.
[[nodiscard]] SequenceLengths readSequenceLengths(const QString& path);

} // namespace decant::io
