#include "core/io/sheet/control_columns.h"

#include "core/io/sheet/library_types.h"
#include "core/io/sheet/row_choice.h"
#include "core/io/tables/headers.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace decant::io {
namespace {

/// Whether the column gives patients the name of the control that was made with them.
bool namesOtherLibraries(const SampleSheet& sheet, int column, int samples) {
    const Grid& grid = sheet.grid();
    const QStringList list = valuesInColumn(sheet, samples);
    const QSet<QString> names(list.begin(), list.end());
    return std::any_of(sheet.rows().begin(), sheet.rows().end(), [&](int row) {
        const QString cell = grid.text(row, column);
        return names.contains(cell) && !parseYesOrNo(cell) && !controlNamed(grid.text(row, samples));
    });
}

/// Whether it marks most of the rows that are typed as patients', as a column does that says a control was added.
bool marksPatients(const SampleSheet& sheet, int column, int types) {
    int balance = 0;
    for (const int row : sheet.rows()) {
        if (parseLibraryType(sheet.grid().text(row, types)) == LibraryType::Sample) {
            balance += parseYesOrNo(sheet.grid().text(row, column)) == true ? 1 : -1;
        }
    }
    return balance > 1;
}

} // namespace

std::vector<ControlColumn> controlColumnsOf(const SampleSheet& sheet, const CohortRequest& request) {
    static const QRegularExpression ofControls("control|ctrl|blank|ntc|mock|对照|空白");
    static const QRegularExpression ofChecks("internal|quality|qc|pass|fail|valid|detected|added|spike|infection|内");
    const std::vector<int> positives = sheet.candidates(Role::IsPositiveControl, request);
    const std::vector<int> blanks = sheet.candidates(Role::IsBlank, request);
    const int types = sheet.column(Role::Type, request);
    const auto holdsYesAndNo = [&](int column) {
        const QStringList values = valuesInColumn(sheet, column);
        return std::all_of(values.begin(), values.end(),
                           [](const QString& one) { return parseYesOrNo(one).has_value(); });
    };
    std::vector<ControlColumn> columns;
    for (int column = 0; column < sheet.headers().size(); ++column) {
        const QString key = headerKey(sheet.headers()[column]);
        ControlColumn found{column};
        if (std::count(positives.begin(), positives.end(), column) > 0) {
            found.marks = LibraryType::PositiveControl;
        } else if (std::count(blanks.begin(), blanks.end(), column) > 0) {
            found.marks = LibraryType::NegativeControl;
        } else if (!request.columns.contains(Role::IsBlank) && key.contains(ofControls) && !key.contains(ofChecks) &&
                   column != types && holdsYesAndNo(column)) {
            found.marks = parseLibraryType(sheet.headers()[column]);
        } else {
            continue;
        }
        if (found.marks == LibraryType::Sample || marksPatients(sheet, column, types)) {
            found.marks.reset();
        }
        if (!namesOtherLibraries(sheet, column, sheet.column(Role::Sample, request))) {
            columns.push_back(found);
        }
    }
    // A positive control may be marked as a control too.
    std::stable_partition(columns.begin(), columns.end(),
                          [](const ControlColumn& one) { return one.marks == LibraryType::PositiveControl; });
    return columns;
}

} // namespace decant::io
