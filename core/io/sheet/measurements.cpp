#include "core/io/sheet/measurements.h"

#include "core/io/quoting.h"
#include "core/io/tables/headers.h"
#include "core/io/tables/numbers.h"
#include "core/io/tr.h"

namespace decant::io {
namespace {

bool unitSuits(Role role, const std::optional<Unit>& unit) {
    if (role == Role::Concentration) {
        return isConcentrationUnit(unit);
    }
    return unit && unit->quantity == (role == Role::InputMass ? Quantity::Mass : Quantity::Reads);
}

WrittenNumber numberInCell(const Grid& grid, int row, int column) {
    return parseNumber(splitValue(grid.text(row, column)).first.toStdString(), grid.storedAsNumber(row, column));
}

/// `unitText` is what stands after the number or in the column of units.
Measurement measured(Role role, const QString& text, std::optional<double> value, const QString& unitText,
                     std::optional<Unit> unit) {
    const bool bare = unitText.isEmpty() || (role == Role::TotalReads && headerKey(unitText) == "reads");
    unit = bare ? unit : parseUnit(unitText);
    const double inBase = unit ? unit->toBase(value.value_or(0)) : value.value_or(0);
    const bool usable = inBase > 1e-100 && inBase < 1e100 && ((bare && !unit) || unitSuits(role, unit));
    return {text, usable ? value : std::nullopt, unit};
}

bool isUnitKey(const QString& key) {
    return key.endsWith("unit") || key.endsWith("units");
}

/// 1 where a column of units follows its concentration; -1 where more concentrations have one before them than after.
int sideOfUnits(const Header& header) {
    int balance = 0;
    for (int column = 0; column < header.keys.size(); ++column) {
        if (header.keys[column].contains("conc") && !isUnitKey(header.keys[column])) {
            balance +=
                (isUnitKey(header.keys.value(column + 1)) ? 1 : 0) - (isUnitKey(header.keys.value(column - 1)) ? 1 : 0);
        }
    }
    return balance < 0 ? -1 : 1;
}

/// Each "Units" column belongs to the value beside it, unless it is the only one or names its value.
int unitColumnFor(Role role, const Header& header, int column) {
    if (isUnitKey(header.keys.value(column + 1))) {
        const bool between = role == Role::Concentration && isUnitKey(header.keys.value(column - 1));
        return column + (between ? sideOfUnits(header) : 1);
    }
    if (role != Role::Concentration) {
        return -1;
    }
    const QString& own = header.keys[column];
    const int named =
        header.find({own + "unit", own + "units", "concentrationunit", "concentrationunits", "concunit", "concunits"});
    const bool single = header.keys.count("unit") + header.keys.count("units") == 1;
    const int only = single ? header.find({"unit", "units"}) : -1;
    const QString before = header.keys.value(only - 1);
    return named >= 0 || before.contains("conc") || before.contains("mass") || before.contains("input") ? named : only;
}

} // namespace

Measurements::Measurements(const SampleSheet& sheet, const CohortRequest& request)
    : m_sheet(sheet), m_answer(request.decimalMark) {
    DecimalEvidence inSheet;
    for (const Role role : {Role::Concentration, Role::TotalReads, Role::InputMass}) {
        const int index = sheet.column(role, request);
        if (index < 0) {
            continue;
        }
        MeasuredColumn column = describe(role, index);
        DecimalEvidence inColumn;
        for (const int row : sheet.rows()) {
            const WrittenNumber number = numberInCell(sheet.grid(), row, index);
            inColumn.add(number);
            inSheet.add(number);
            const bool ungrouped = sheet.grid().cell(row, index).find_first_not_of("0123456789") > 3;
            column.hasUngroupedThousands |=
                ungrouped && number.value({}) >= 1000 && !sheet.grid().storedAsNumber(row, index);
        }
        column.mark = inColumn.mark();
        m_columns[role] = column;
    }
    m_sheetMark = inSheet.mark();
    m_conflicting = inSheet.conflicting();
}

Measurements::MeasuredColumn Measurements::describe(Role role, int column) const {
    const Grid& grid = m_sheet.grid();
    Header header(grid, m_sheet.headerRow());
    header.keys.resize(m_sheet.headers().size());
    const HeaderParts parts = splitHeader(m_sheet.headers()[column]);
    if (role == Role::Concentration && (parts.unknownUnit || (parts.unit && !unitSuits(role, parts.unit)))) {
        throw InputError(grid.problem(header.row,
                                      Tr::tr("\"%1\" is not in a unit of concentration that Decant knows.")
                                          .arg(excerpt(m_sheet.headers()[column])),
                                      Tr::tr("Give it in pM, nM or ng/µL.")));
    }
    const QString beneath = m_sheet.rows().empty() ? QString() : grid.usedText(m_sheet.rows().front(), column);
    return {column, unitColumnFor(role, header, column), parts.unit ? parts.unit : parseUnit(beneath)};
}

DecimalMark Measurements::markFor(Role role, const MeasuredColumn& column, const QString& number, bool scaled) const {
    const DecimalMark shown = column.mark == DecimalMark::Unknown ? m_sheetMark : column.mark;
    const bool wouldGroup = number.contains(shown == DecimalMark::Point ? ',' : '.');
    if (shown != DecimalMark::Unknown && !(wouldGroup && column.hasUngroupedThousands)) {
        return shown;
    }
    if (m_answer != DecimalMark::Unknown || shown != DecimalMark::Unknown || m_conflicting) {
        return m_answer;
    }
    if (role == Role::TotalReads && !scaled) {
        return markIfGrouping(m_sheet.grid(), number.toStdString());
    }
    return number.contains('.') && m_sheet.grid().origin().delimiter != ';' ? DecimalMark::Point : DecimalMark::Unknown;
}

Measurement Measurements::at(Role role, int row) const {
    const Grid& grid = m_sheet.grid();
    const MeasuredColumn column = m_columns.value(role);
    const QString text = grid.usedText(row, column.column);
    const auto [digits, unitInCell] = splitValue(text);
    const WrittenNumber number = numberInCell(grid, row, column.column);
    const bool scaled = column.unit || !unitInCell.isEmpty();
    const std::optional<double> value = number.value(markFor(role, column, digits, scaled));
    if (number.ambiguous() && !value) {
        throw decimalMarkQuestion(grid, row, column.column);
    }
    QString unit = grid.usedText(row, column.unitColumn);
    if (!unitInCell.isEmpty() || (role != Role::Concentration && isConcentrationUnit(parseUnit(unit)))) {
        unit = unitInCell;
    }
    return measured(role, text, value, unit, column.unit);
}

Measurement typedMeasurement(Role role, const QString& text) {
    const auto [digits, unit] = splitValue(text.trimmed());
    const bool whole = role == Role::TotalReads && unit.isEmpty();
    const DecimalMark mark = whole || digits.contains('.') ? DecimalMark::Point : DecimalMark::Unknown;
    return measured(role, text.trimmed(), parseNumber(digits.toStdString()).value(mark), unit, std::nullopt);
}

} // namespace decant::io
