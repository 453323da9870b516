#pragma once

#include "core/io/cohort/cohort_reader.h"

namespace decant::io {

/// The values of a column by which rows can be chosen.
struct ColumnValues {
    QString header;
    QStringList values;

    bool operator==(const ColumnValues&) const = default;
};

/// How far a request gets, and what a person can change about it.
struct CohortPreview {
    std::shared_ptr<const CohortFiles> files; ///< Null if they could not be read.
    std::shared_ptr<const Cohort> cohort;     ///< Null if there is a problem.
    std::optional<Problem> problem;
    std::optional<Question> question; ///< What would resolve the problem.

    QMap<QString, int> formats; ///< How many count files there are of each.
    QStringList sheets;         ///< The worksheets of the sample sheet.
    QString sheet;              ///< The one in use.
    QStringList headers;
    QMap<Role, QString> columns; ///< The header of each role that is settled.
    std::vector<ColumnValues> groups;
};

/// Reads the request's files, unless `files` holds them already, and joins them. Throws no InputError.
[[nodiscard]] CohortPreview previewCohort(const CohortRequest& request, std::shared_ptr<const CohortFiles> files,
                                          const numerics::Progress& progress = {});

/// How to name the taxa that have only a taxid, if over a tenth do and no names were given.
[[nodiscard]] std::vector<Problem> adviceOnNames(const Cohort& cohort, const CohortPaths& paths);

/// Whether every library is complete, and matched its counts exactly.
[[nodiscard]] bool isBeyondDoubt(const Cohort& cohort);

} // namespace decant::io
