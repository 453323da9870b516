#pragma once

#include "core/io/counts/count_format.h"
#include "core/io/counts/given_names.h"

namespace decant::io {

/// The counts of many files, over one list of taxa.
struct CountBatch {
    std::vector<TaxonNode> taxa;
    std::vector<SampleCounts> samples; ///< Each of its own name. A file that failed is a sample with a fault.
    QMap<QString, int> formats;        ///< How many files there are of each.
    QString rank;
    QString classifier;
    QString database;
    std::vector<SourceFile> sources;
    std::vector<Problem> notices;
    std::vector<Problem> failures;
};

/// Reads `request.counts` in parallel. What a folder holds besides counts is passed over.
/// Throws InputError if no file can be used, if two samples have one name, or if the files do not go together.
[[nodiscard]] CountBatch readCountBatch(const CohortRequest& request, const CountHints& hints, const GivenNames& names);

/// Every file that may hold counts, with folders opened. It includes those that are left out.
[[nodiscard]] QStringList countFilesOf(const CohortPaths& paths);

} // namespace decant::io
