#include "core/io/sheet/sheet_libraries.h"

#include "core/io/files/input_limits.h"
#include "core/io/quoting.h"
#include "core/io/sheet/roles.h"
#include "core/io/sheet/row_choice.h"
#include "core/io/tables/headers.h"
#include "core/io/tr.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace decant::io {
namespace {

/// The rows that name a sample. Others are units, sums or notes.
std::vector<int> namedRows(const SampleSheet& sheet, const SheetRows& reader, int samples,
                           std::vector<Problem>& notices) {
    const bool ofTapeStation = headerKey(sheet.headers()[samples]) == "sampledescription";
    std::vector<int> rows;
    for (const int row : sheet.rows()) {
        const QString name = sheet.grid().text(row, samples);
        if (ofTapeStation && (name == u"Ladder" || name == u"Electronic Ladder")) {
            continue;
        }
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

/// Whether the lanes say the same of a library's preparation, where they say anything.
bool lanesAgree(const SheetRows& reader, int first, int other) {
    return std::all_of(valuesOf<Role>().begin(), valuesOf<Role>().end(), [&](Role role) {
        const bool ofLane = role == Role::TotalReads || role == Role::SpikeInReads || role == Role::IsBlank ||
                            role == Role::IsPositiveControl;
        return ofLane || reader.text(role, other).isEmpty() || reader.text(role, other) == reader.text(role, first);
    });
}

/// A number of reads that every lane repeats is the library's. Otherwise each lane gives its own, and they add up.
void addLanes(SheetLibrary& library, const std::vector<SheetLibrary>& lanes) {
    const auto differ = [&](const auto& reads) {
        return std::any_of(lanes.begin(), lanes.end(),
                           [&](const SheetLibrary& lane) { return reads(lane) && reads(lane) != reads(library); });
    };
    if (differ([](const SheetLibrary& lane) { return lane.totalReads.value; })) {
        const auto inReads = [](const Measurement& total) {
            return total.unit ? total.unit->toBase(total.value.value_or(0)) : total.value.value_or(0);
        };
        double sum = inReads(library.totalReads);
        for (const SheetLibrary& lane : lanes) {
            sum += inReads(lane.totalReads);
        }
        library.totalReads = {QString::number(sum, 'f', 0), sum};
    }
    if (differ([](const SheetLibrary& lane) { return lane.library.spikeInReads; })) {
        for (const SheetLibrary& lane : lanes) {
            library.library.spikeInReads =
                library.library.spikeInReads.value_or(0) + lane.library.spikeInReads.value_or(0);
        }
    }
}

} // namespace

SheetLibraries readSheetLibraries(const SampleSheet& sheet, const CohortRequest& request) {
    const Grid& grid = sheet.grid();
    grid.checkRowsFit(sheet.headerRow());
    SheetLibraries libraries;
    SheetRows reader(sheet, request, libraries.notices);
    libraries.hasConcentrations = reader.has(Role::Concentration);
    const std::vector<int> named = namedRows(sheet, reader, sheet.column(Role::Sample, request), libraries.notices);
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
    const auto laneColumn = static_cast<int>(indexOfName(sheet.headers(), "lane"));
    QHash<QString, int> rowsByName;
    QSet<std::pair<QString, QString>> lanesSeen;
    QHash<QString, std::vector<SheetLibrary>> furtherLanes;
    for (const int row : chooseRows(sheet, named, request.where)) {
        const QString name = reader.text(Role::Sample, row);
        const std::pair lane(name, grid.text(row, laneColumn));
        const bool newLane = !lanesSeen.contains(lane);
        lanesSeen.insert(lane);
        if (rowsByName.contains(name) && newLane && lanesAgree(reader, rowsByName[name], row)) {
            furtherLanes[name].push_back(reader.library(row));
            continue;
        }
        if (rowsByName.contains(name)) {
            throw InputError(
                grid.problem(row,
                             Tr::tr("The sample \"%1\" is listed twice; it is also in %2.")
                                 .arg(excerpt(name), grid.place(rowsByName[name])),
                             newLane ? Tr::tr("Give it the same values in every lane, or rename one of the rows.")
                                     : Tr::tr("Remove or rename one of the rows.")));
        }
        rowsByName[name] = row;
        libraries.chosen.push_back(reader.library(row));
    }
    for (SheetLibrary& library : libraries.chosen) {
        addLanes(library, furtherLanes.value(library.library.name));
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
