#pragma once

#include <QStringList>

#include <vector>

namespace decant::io {

/// The name of the sample in a report: the file's without extensions such as ".kraken2.report.txt", or the folder's
/// where that leaves nothing.
[[nodiscard]] QString sampleNameOfFile(const QString& path);

/// A name, followed by what is left as each suffix of a pipeline, such as "_S12" or ".bracken", is taken off.
[[nodiscard]] QStringList withoutPipelineSuffixes(const QString& name);

/// For each name of the sheet, the index of its counts, or -1. Equal names match. Names that differ in case, outer
/// spaces or a pipeline's suffix match where neither has another such partner. No list may repeat a name.
[[nodiscard]] std::vector<int> matchSampleNames(const QStringList& sheetNames, const QStringList& countNames);

} // namespace decant::io
