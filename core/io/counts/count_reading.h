#pragma once

#include "core/io/counts/count_format.h"
#include "core/io/counts/given_names.h"
#include "core/io/counts/taxid_check.h"
#include "core/io/tables/table_file.h"

#include <mutex>

namespace decant::io {

struct CountPath {
    QString path;
    bool inFolder = false; ///< Found in a folder, rather than named.
};

/// What came of reading one file for its counts.
struct CountReading {
    CountPath given;
    SourceFile source;
    std::optional<CountFormat> format;
    std::optional<CountFile> counts;  ///< Rolled up.
    Problem problem;                  ///< Why there are no counts.
    std::optional<Question> question; ///< What would resolve the problem.
    bool unreadable = false;          ///< It could not even be split into cells.
};

struct CountReader {
    const CohortRequest& request;
    const CountHints& hints;
    const GivenNames& names;
    mutable std::mutex largeFile; ///< Large files take turns, so that memory does not grow with the number of threads.
    mutable ConfirmedTaxids confirmedTaxids;

    /// Throws no InputError, and may run on several threads.
    [[nodiscard]] CountReading read(const CountPath& given) const;

    /// Fills in the format and the counts from a file's content. Throws InputError.
    void interpret(const TableFile& file, CountReading& reading) const;
};

} // namespace decant::io
