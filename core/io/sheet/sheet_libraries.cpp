#include "core/io/sheet/sheet_libraries.h"

#include "core/io/files/input_limits.h"
#include "core/io/quoting.h"
#include "core/io/sheet/roles.h"
#include "core/io/sheet/row_choice.h"
#include "core/io/tables/headers.h"
#include "core/io/tr.h"

#include <QHash>

#include <algorithm>

namespace decant::io {
namespace {

/// The rows that name a sample. Others are units, sums or notes.
std::vector<int> namedRows(const SampleSheet& sheet, const SheetRows& reader, std::vector<Problem>& notices) {
    std::vector<int> rows;
    for (const int row : sheet.rows()) {
        const QString name = reader.text(Role::Sample, row);
        const bool isNote =
            sheet.grid().filledCells(row) == 1 && name.count(' ') >= 2 && sheet.namedHeaders().size() > 1;
        if (!name.isEmpty() && !isSummaryLabel(name) && !isNote) {
            rows.push_back(row);
        } else if (notices.size() < 10 && !parseUnit(reader.text(Role::Concentration, row))) {
            notices.push_back(sheet.grid().problem(row, Tr::tr("This row names no sample, and is passed over.")));
        }
    }
    return rows;
}

} // namespace

SheetLibraries readSheetLibraries(const SampleSheet& sheet, const CohortRequest& request) {
    const Grid& grid = sheet.grid();
    grid.checkRowsFit(sheet.headerRow());
    SheetLibraries libraries;
    SheetRows reader(sheet, request, libraries.notices);
    libraries.hasConcentrations = reader.has(Role::Concentration);
    const std::vector<int> named = namedRows(sheet, reader, libraries.notices);
    checkSampleCount(grid.origin().path, std::ssize(named));
    if (named.empty()) {
        throw InputError(grid.problem(sheet.headerRow(), Tr::tr("The sample sheet lists no samples."),
                                      Tr::tr("Add a row for each library below the header.")));
    }
    for (const Role role : {Role::Concentration, Role::TotalReads}) {
        const QString header = sheet.headers().value(sheet.column(role, request));
        if (!header.isEmpty() && !request.columns.contains(role) && !isPlainHeader(role, header)) {
            libraries.notices.push_back(grid.problem(
                sheet.headerRow(),
                Tr::tr("The column \"%1\" is taken for \"%2\".").arg(excerpt(header), termOf(role).label)));
        }
    }
    QHash<QString, int> rowsByName;
    for (const int row : chooseRows(sheet, named, request.where)) {
        const QString name = reader.text(Role::Sample, row);
        if (rowsByName.contains(name)) {
            throw InputError(grid.problem(row,
                                          Tr::tr("The sample \"%1\" is listed twice; it is also in %2.")
                                              .arg(excerpt(name), grid.place(rowsByName[name])),
                                          Tr::tr("Remove or rename one of the rows.")));
        }
        rowsByName[name] = row;
        libraries.chosen.push_back(reader.library(row));
    }
    for (const int row : named) {
        if (const QString name = reader.text(Role::Sample, row); !rowsByName.contains(name)) {
            rowsByName[name] = row;
            libraries.namesNotChosen << name;
        }
    }
    return libraries;
}

} // namespace decant::io
