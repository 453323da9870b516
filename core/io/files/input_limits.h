#pragma once

#include "core/io/input_error.h"

/// The limits on tables and reports that docs/count-formats.md states.
namespace decant::io::limits {

constexpr qint64 contentBytes = qint64(256) << 20; ///< Of one file, after decompression.
constexpr qint64 cellBytes = qint64(1) << 20;
constexpr qint64 rows = 10'000'000;
constexpr qint64 cells = 32'000'000;
constexpr qint64 jsonValues = 8'000'000;
constexpr qint64 nesting = 32; ///< Of JSON, XML and folders.
constexpr qint64 lineageDepth = 100;
constexpr qint64 worksheets = 1'000;
constexpr qint64 files = 20'000;
constexpr qint64 samples = 100'000;
constexpr qint64 taxa = 500'000;
constexpr qint64 counts = 5'000'000;  ///< Above zero, in one file.
constexpr qint64 sequences = 500'000; ///< Of a genome whose depth is read.
constexpr qint64 sequenceBases = 100'000'000'000;
constexpr qint64 smallTableCells = 2'000'000;        ///< Of a sample sheet or a list.
constexpr qint64 smallTableBytes = qint64(32) << 20; ///< Of a list, which is read with no way to cancel.
constexpr qint64 reads = 1'000'000'000'000;          ///< In one cell.

} // namespace decant::io::limits

namespace decant::io {

/// The refusal of a file that is past a limit. `what` is a sentence with %1 for the limit.
[[nodiscard]] InputError pastLimit(const QString& path, const QString& what, qint64 limit);

/// Each throws InputError if the count is past its limit.
void checkSampleCount(const QString& path, qint64 count);
void checkTaxonCount(const QString& path, qint64 count);
void checkCountsInFile(const QString& path, qint64 count);
void checkSequenceCount(const QString& path, qint64 count);
void checkLineageDepth(const QString& path, qint64 count);

} // namespace decant::io
