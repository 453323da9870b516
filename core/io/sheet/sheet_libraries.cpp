#include "core/io/sheet/sheet_libraries.h"

#include "core/io/files/input_limits.h"
#include "core/io/output/tsv_writer.h"
#include "core/io/quoting.h"
#include "core/io/sheet/roles.h"
#include "core/io/sheet/row_choice.h"
#include "core/io/tables/headers.h"
#include "core/io/tr.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace decant::io {
namespace {

class SheetLibraryReader {
public:
    SheetLibraryReader(const SampleSheet& sheet, const CohortRequest& request)
        : m_sheet(sheet), m_grid(sheet.grid()), m_measurements(sheet, request) {
        for (const Role role : allRoles) {
            m_columns[role] = sheet.column(role, request);
        }
    }

    [[nodiscard]] QString text(Role role, int row) const {
        return withoutFormulaGuard(m_grid.text(row, m_columns[role]));
    }
    [[nodiscard]] bool has(Role role) const { return m_columns[role] >= 0; }

    /// The rows that name a sample. Others are units, sums or notes.
    [[nodiscard]] std::vector<int> namedRows(std::vector<Problem>& notices) const {
        std::vector<int> rows;
        for (const int row : m_sheet.rows()) {
            const QString name = text(Role::Sample, row);
            const bool isNote =
                m_grid.filledCells(row) == 1 && name.count(' ') >= 2 && m_sheet.namedHeaders().size() > 1;
            if (!name.isEmpty() && !isSummaryLabel(name) && !isNote) {
                rows.push_back(row);
            } else if (notices.size() < 10 && !parseUnit(text(Role::Concentration, row))) {
                notices.push_back(m_grid.problem(row, Tr::tr("This row names no sample, and is passed over.")));
            }
        }
        return rows;
    }

    [[nodiscard]] SheetLibrary library(int row) const {
        Library library;
        library.name = text(Role::Sample, row);
        library.inSheet = true;
        library.type = parseLibraryType(text(Role::Type, row));
        library.run = text(Role::Run, row);
        library.lot = text(Role::Lot, row);
        library.protocol = text(Role::Protocol, row);
        if (const Measurement mass = m_measurements.at(Role::InputMass, row); mass.value) {
            library.inputMass = mass.unit ? mass.unit->toBase(*mass.value) : *mass.value;
        }
        for (int column = 0; column < m_sheet.headers().size(); ++column) {
            if (!m_sheet.headers()[column].isEmpty()) {
                library.columns[m_sheet.headers()[column]] = m_grid.text(row, column);
            }
        }
        return {std::move(library), m_measurements.at(Role::Concentration, row),
                m_measurements.at(Role::TotalReads, row), m_grid.place(row)};
    }

private:
    const SampleSheet& m_sheet;
    const Grid& m_grid;
    Measurements m_measurements;
    QMap<Role, int> m_columns;
};

} // namespace

SheetLibraries readSheetLibraries(const SampleSheet& sheet, const CohortRequest& request) {
    const Grid& grid = sheet.grid();
    grid.checkRowsFit(sheet.headerRow());
    const SheetLibraryReader reader(sheet, request);
    SheetLibraries libraries;
    libraries.hasConcentrations = reader.has(Role::Concentration);
    const std::vector<int> named = reader.namedRows(libraries.notices);
    checkSampleCount(grid.origin().path, std::ssize(named));
    if (named.empty()) {
        throw InputError(grid.problem(sheet.headerRow(), Tr::tr("The sample sheet lists no samples."),
                                      Tr::tr("Add a row for each library below the header.")));
    }
    for (const Role role : {Role::Concentration, Role::TotalReads}) {
        const QString header = sheet.headers().value(sheet.column(role, request));
        if (!header.isEmpty() && !request.columns.contains(role) && !isPlainHeader(role, header)) {
            libraries.notices.push_back(
                grid.problem(sheet.headerRow(),
                             Tr::tr("The column \"%1\" is taken for \"%2\".").arg(excerpt(header), roleTitle(role))));
        }
    }
    // These words may name a control or a patient's known result.
    static const QRegularExpression bareSign(R"(^(neg|pos)(ative|itive)?\W*$)",
                                             QRegularExpression::CaseInsensitiveOption);
    const auto doubtful = std::find_if(named.begin(), named.end(),
                                       [&](int row) { return reader.text(Role::Type, row).contains(bareSign); });
    if (doubtful != named.end()) {
        libraries.notices.push_back(grid.problem(
            *doubtful, Tr::tr("The type \"%1\" is taken for a patient sample.").arg(reader.text(Role::Type, *doubtful)),
            Tr::tr("For a control, write \"negative control\" or \"positive control\".")));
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
