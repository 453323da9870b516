#include "core/io/sheet/sample_sheet.h"

#include "core/io/quoting.h"
#include "core/io/sheet/roles.h"
#include "core/io/tables/headers.h"
#include "core/io/tables/small_table.h"
#include "core/io/tr.h"

#include <QSet>

#include <algorithm>
#include <iterator>
#include <tuple>

namespace decant::io {
namespace {

constexpr int mostSheetColumns = 500;

/// The roles that a row would give columns to, were it the header.
std::vector<Role> rolesNamedIn(QStringList cells) {
    cells = cells.mid(0, mostSheetColumns);
    cells.removeIf([](const QString& cell) { return cell.isEmpty() || cell.front().isDigit(); });
    cells.removeDuplicates();
    std::vector<Role> roles;
    std::copy_if(valuesOf<Role>().begin(), valuesOf<Role>().end(), std::back_inserter(roles),
                 [&](Role role) { return !columnsSuiting(role, cells).empty(); });
    // A title may name a date or a doctor, so such words count only beside the samples.
    if (std::count(roles.begin(), roles.end(), Role::Sample) == 0) {
        std::erase_if(roles, [](Role role) { return !isMainRole(role); });
    }
    return roles;
}

struct SheetHeader {
    int row = 0;
    std::vector<Role> roles;
    bool onItsSide = false;
};

/// Such as "[Header]" or "[BCLConvert_Data]" in an Illumina sheet.
bool startsSection(const Grid& grid, int row) {
    return grid.cell(row, 0).starts_with('[') && grid.cell(row, 0).ends_with(']') && grid.filledCells(row) == 1;
}

/// Of the sections that list samples, the first that says most about them.
std::optional<SheetHeader> headerOfSection(const Grid& grid) {
    constexpr int mostSections = 50;
    std::optional<SheetHeader> best;
    for (int row = 0, sections = 0; row + 1 < grid.rows() && sections < mostSections; ++row) {
        if (startsSection(grid, row) && grid.text(row, 0).endsWith("data]", Qt::CaseInsensitive)) {
            ++sections;
            std::vector<Role> roles = rolesNamedIn(grid.texts(row + 1));
            if (roles.size() > (best ? best->roles.size() : 0)) {
                best = {row + 1, std::move(roles)};
            }
        }
    }
    return best;
}

/// Passes over titles and rows of numbers, which spares matching their cells against every role.
bool mayBeHeader(const Grid& grid, int row) {
    int words = 0;
    for (int column = 0; column < grid.width(row); ++column) {
        words += grid.cell(row, column).find_first_not_of("0123456789+-.,eE") == std::string_view::npos ? 0 : 1;
    }
    return words >= 2;
}

SheetHeader findSheetHeader(const Grid& grid) {
    if (std::optional<SheetHeader> header = headerOfSection(grid)) {
        return std::move(*header);
    }
    SheetHeader best{firstFullRow(grid)};
    best.roles = rolesNamedIn(grid.texts(best.row));
    QStringList firstColumn;
    for (int row = 0; row < std::min(grid.rows(), headerSearchRows) && best.roles.size() < 3; ++row) {
        firstColumn << grid.text(row, 0);
        std::vector<Role> roles = mayBeHeader(grid, row) ? rolesNamedIn(grid.texts(row)) : std::vector<Role>();
        if (roles.size() > best.roles.size()) {
            best = {row, std::move(roles)};
        }
    }
    // A last row of sums gives a table of counts no total reads.
    if (firstColumn.size() == grid.rows() && firstColumn.size() > 2 && headerKey(firstColumn.back()) == "total") {
        firstColumn.removeLast();
    }
    if (std::vector<Role> roles = best.roles.size() < 2 ? rolesNamedIn(firstColumn) : std::vector<Role>();
        roles.size() >= 2) {
        return {best.row, std::move(roles), true};
    }
    return best;
}

QStringList distinctHeaders(const Grid& grid, int header, const std::vector<int>& rows) {
    int width = grid.width(header);
    for (const int row : rows) {
        width = std::max(width, grid.width(row));
    }
    QStringList headers;
    QSet<QString> taken;
    for (int column = 0; column < width; ++column) {
        QString title = grid.text(header, column).simplified();
        const auto filled = [&](int row) { return !grid.cell(row, column).empty(); };
        if (title.isEmpty() && std::any_of(rows.begin(), rows.end(), filled)) {
            title = Tr::tr("Column %1").arg(column + 1);
        }
        while (!title.isEmpty() && taken.contains(title)) {
            title = Tr::tr("%1 (column %2)").arg(title, QString::number(column + 1));
        }
        taken.insert(title);
        headers << title;
    }
    return headers;
}

} // namespace

SampleSheet::SampleSheet(Grid grid) : m_grid(std::move(grid)) {
    checkSmall(m_grid);
    const SheetHeader header = findSheetHeader(m_grid);
    m_header = header.row;
    if (header.onItsSide && !m_grid.isComment(header.row)) {
        m_grid = m_grid.transposed(header.row);
        m_header = 0;
    }
    for (int row = m_header + 1; row < m_grid.rows() && m_header > 0 && startsSection(m_grid, m_header - 1); ++row) {
        if (startsSection(m_grid, row)) {
            m_grid.dropRowsFrom(row);
        }
    }
    m_rows = rowsBelow(m_grid, m_header);
    m_headers = distinctHeaders(m_grid, m_header, m_rows);
}

QStringList SampleSheet::namedHeaders() const {
    QStringList named = m_headers;
    named.removeAll(QString());
    return named;
}

std::vector<int> SampleSheet::candidates(Role role, const CohortRequest& request) const {
    if (!request.columns.contains(role)) {
        QStringList headers = m_grid.texts(m_header).mid(0, mostSheetColumns);
        // An Illumina sheet has a column Sample_Name, which is often left empty beside Sample_ID.
        for (int column = 0; role == Role::Sample && !m_rows.empty() && column < headers.size(); ++column) {
            if (std::all_of(m_rows.begin(), m_rows.end(), [&](int row) { return m_grid.cell(row, column).empty(); })) {
                headers[column].clear();
            }
        }
        return columnsSuiting(role, headers);
    }
    const QString& named = request.columns[role];
    const auto column = static_cast<int>(indexOfName(m_headers, named));
    if (column < 0 && !named.isEmpty()) {
        throw columnQuestion(role, Tr::tr("There is no column \"%1\".").arg(excerpt(named)), namedHeaders());
    }
    return column < 0 ? std::vector<int>() : std::vector{column};
}

int SampleSheet::column(Role role, const CohortRequest& request) const {
    const std::vector<int> columns = candidates(role, request);
    if (columns.size() > 1) {
        QStringList choices;
        for (const int column : columns) {
            choices << m_headers[column];
        }
        throw columnQuestion(role, Tr::tr("Several columns could be the one for \"%1\".").arg(termOf(role).label),
                             choices, isMainRole(role) ? std::nullopt : std::optional(QString()));
    }
    if (columns.empty() && role == Role::Sample) {
        throw columnQuestion(role, Tr::tr("No column has a usual header for sample names."), namedHeaders());
    }
    if (columns.empty()) {
        return -1;
    }
    // The header may hold the unit.
    std::ignore = m_grid.usedText(m_header, columns.front());
    return columns.front();
}

OpenQuestion SampleSheet::columnQuestion(Role role, const QString& what, const QStringList& choices,
                                         const std::optional<QString>& harmless) const {
    return {m_grid.problem(m_header, what, Tr::tr("Choose one of %1.").arg(listed(choices))),
            {Question::Topic::Column, choices, role, {}, harmless}};
}

bool looksLikeSampleSheet(const Grid& grid) {
    const SheetHeader header = findSheetHeader(grid);
    const Header keys(grid, header.row);
    const auto has = [&](Role role) { return std::count(header.roles.begin(), header.roles.end(), role) > 0; };
    if (keys.has(taxidHeaders())) {
        return false;
    }
    if ((has(Role::Concentration) && header.roles.size() >= 2) ||
        (header.row > 0 && startsSection(grid, header.row - 1) && has(Role::Sample))) {
        return true;
    }
    const bool ofTaxa = keys.has(taxonNameHeaders().mid(1)) || (!keys.has(sampleHeaders()) && keys.has({"name"}));
    // Samples by taxa may end in a column of sums.
    const bool onlyAddsTotal = header.roles.size() == 2 && keys.has({"total"});
    return !ofTaxa && !onlyAddsTotal && has(Role::Sample) && header.roles.size() >= 2 && keys.keys.size() < 50;
}

} // namespace decant::io
