#include "core/io/sheet/row_choice.h"

#include "core/io/quoting.h"
#include "core/io/tables/headers.h"
#include "core/io/tr.h"

#include <QSet>

namespace decant::io {

const SampleSheet& chooseSheet(const std::vector<SampleSheet>& sheets, const CohortRequest& request) {
    if (sheets.size() == 1 && (request.sheet.isEmpty() || sheets.front().grid().origin().sheet.isEmpty())) {
        return sheets.front();
    }
    QStringList titles;
    QStringList likely;
    for (const SampleSheet& sheet : sheets) {
        titles << sheet.grid().origin().sheet;
        if (looksLikeSampleSheet(sheet.grid())) {
            likely << titles.back();
        }
    }
    const bool named = !request.sheet.isEmpty();
    const qsizetype chosen = indexOfName(titles, named || likely.size() != 1 ? request.sheet : likely.front());
    if (chosen >= 0) {
        return sheets[chosen];
    }
    const QStringList choices = named || likely.isEmpty() ? titles : likely;
    throw OpenQuestion({sheets.front().grid().origin().path,
                        {},
                        named ? Tr::tr("The workbook has no sheet \"%1\".").arg(excerpt(request.sheet))
                              : Tr::tr("The workbook has several sheets that could list the samples."),
                        Tr::tr("Choose one of %1.").arg(listed(choices))},
                       {Question::Topic::Sheet, choices});
}

std::vector<int> chooseRows(const SampleSheet& sheet, std::vector<int> rows, const std::vector<RowCondition>& where) {
    const Grid& grid = sheet.grid();
    QMap<int, QStringList> allowed;
    for (const RowCondition& condition : where) {
        const auto column = static_cast<int>(indexOfName(sheet.headers(), condition.column));
        if (column < 0) {
            throw InputError(grid.problem(sheet.headerRow(),
                                          Tr::tr("There is no column \"%1\".").arg(excerpt(condition.column)),
                                          Tr::tr("Choose one of %1.").arg(listed(sheet.namedHeaders()))));
        }
        allowed[column] << foldedName(condition.value);
    }
    for (auto values = allowed.cbegin(); values != allowed.cend(); ++values) {
        std::erase_if(rows, [&](int row) { return !values->contains(foldedName(grid.text(row, values.key()))); });
        if (rows.empty()) {
            throw InputError(
                {grid.origin().path,
                 {},
                 Tr::tr("No row is left when \"%1\" must be %2.").arg(sheet.headers()[values.key()], listed(*values)),
                 Tr::tr("That column has %1.").arg(listed(valuesInColumn(sheet, values.key())))});
        }
    }
    return rows;
}

QStringList valuesInColumn(const SampleSheet& sheet, int column) {
    QStringList values;
    QSet<QString> seen;
    for (const int row : sheet.rows()) {
        const QString value = sheet.grid().text(row, column);
        if (const QString folded = foldedName(value); !seen.contains(folded)) {
            seen.insert(folded);
            values << value;
        }
    }
    return values;
}

} // namespace decant::io
