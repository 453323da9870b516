#pragma once

#include "core/io/cohort/cohort_request.h"
#include "core/io/tables/grid.h"

namespace decant::io {

/// A grid taken as a sample sheet, before any choice is applied.
class SampleSheet {
public:
    /// Finds the header, turning a sheet that lies on its side. Throws InputError if it is too large.
    explicit SampleSheet(Grid grid);

    [[nodiscard]] const Grid& grid() const { return m_grid; }
    [[nodiscard]] int headerRow() const { return m_header; }

    /// One for each column, and distinct; empty for a column with nothing in it.
    [[nodiscard]] const QStringList& headers() const { return m_headers; }

    /// The headers that are not empty.
    [[nodiscard]] QStringList namedHeaders() const;

    /// The rows of the grid below the header.
    [[nodiscard]] const std::vector<int>& rows() const { return m_rows; }

    /// The columns that may have a role: the one that `request` names, else one where the choice is clear.
    /// Throws OpenQuestion if the request names a column that is not there.
    [[nodiscard]] std::vector<int> candidates(Role role, const CohortRequest& request) const;

    /// The column of a role, or -1. Throws OpenQuestion if there are several candidates, or none for the samples.
    [[nodiscard]] int column(Role role, const CohortRequest& request) const;

private:
    [[nodiscard]] OpenQuestion columnQuestion(Role role, const QString& what, const QStringList& choices,
                                              const std::optional<QString>& harmless = {}) const;

    Grid m_grid;
    int m_header = 0;
    QStringList m_headers;
    std::vector<int> m_rows;
};

/// Whether the grid has the header of a sample sheet, with samples and something about their libraries.
[[nodiscard]] bool looksLikeSampleSheet(const Grid& grid);

} // namespace decant::io
