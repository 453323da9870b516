#include "core/io/sheet/sheet_rows.h"

#include "core/io/output/tsv_writer.h"
#include "core/io/quoting.h"
#include "core/io/sheet/dates.h"
#include "core/io/sheet/library_types.h"
#include "core/io/sheet/row_choice.h"
#include "core/io/tables/headers.h"
#include "core/io/tables/numbers.h"
#include "core/io/tr.h"

#include <QRegularExpression>

#include <tuple>

namespace decant::io {

SheetRows::SheetRows(const SampleSheet& sheet, const CohortRequest& request, std::vector<Problem>& notices)
    : m_sheet(sheet), m_grid(sheet.grid()), m_request(request), m_notices(notices), m_measurements(sheet, request),
      m_controlColumns(controlColumnsOf(sheet, request)) {
    for (const Role role : valuesOf<Role>()) {
        if (role != Role::IsBlank && role != Role::IsPositiveControl) {
            m_columns[role] = sheet.column(role, request);
        }
    }
    // A header with no Latin letter cannot be told to be of no use until it can be read.
    static const QRegularExpression latin("[A-Za-z]{2}");
    for (int column = 0; column < m_grid.width(sheet.headerRow()); ++column) {
        if (!m_grid.text(sheet.headerRow(), column).contains(latin)) {
            std::ignore = m_grid.usedText(sheet.headerRow(), column);
        }
    }
    // A column that shows no order of its own follows the others, where they agree.
    QStringList allDates;
    for (const Role role : {Role::RunDate, Role::BirthDate, Role::CollectionDate}) {
        const QStringList dates = valuesInColumn(sheet, m_columns[role]);
        m_dateOrders[role] = dateOrderShownBy(sheet.headers().value(m_columns[role]), dates);
        allDates += dates;
    }
    const DateOrder common =
        request.dateOrder == DateOrder::Unknown ? dateOrderShownBy({}, allDates) : request.dateOrder;
    for (DateOrder& order : m_dateOrders) {
        order = order == DateOrder::Unknown ? common : order;
    }
}

QString SheetRows::text(Role role, int row) const {
    return withoutFormulaGuard(m_grid.usedText(row, m_columns[role]));
}

QString SheetRows::stated(Role role, int row) const {
    return meansNoValue(m_grid.cell(row, m_columns[role])) ? QString() : text(role, row);
}

SheetLibrary SheetRows::library(int row) {
    Library library;
    library.name = text(Role::Sample, row);
    library.inSheet = true;
    library.type = type(row);
    library.run = text(Role::Run, row);
    library.lot = text(Role::Lot, row);
    library.protocol = text(Role::Protocol, row);
    if (const Measurement mass = m_measurements.at(Role::InputMass, row); mass.value) {
        library.inputMass = mass.unit ? mass.unit->toBase(*mass.value) : *mass.value;
    }
    library.spikeInReads = spikeInReads(row);
    library.plate = stated(Role::Plate, row);
    library.well = well(row);
    library.runDate = date(Role::RunDate, row);
    library.specimen = specimen(row, library.type);
    for (int column = 0; column < m_sheet.headers().size(); ++column) {
        if (!m_sheet.headers()[column].isEmpty()) {
            library.columns[m_sheet.headers()[column]] = m_grid.text(row, column);
        }
    }
    return {std::move(library), m_measurements.at(Role::Concentration, row), m_measurements.at(Role::TotalReads, row),
            m_grid.place(row)};
}

LibraryType SheetRows::type(int row) {
    const std::optional<LibraryType> marked = markedType(row);
    if (marked && marked != LibraryType::Sample && marked != LibraryType::Unstated) {
        return *marked;
    }
    // Beside a column of yes and no, the type may be any word for a specimen.
    const LibraryType named =
        marked && !m_request.types.contains(text(Role::Type, row)) && !hintsAtControl(text(Role::Type, row))
            ? parseLibraryType(text(Role::Type, row)).value_or(*marked)
            : typeNamed(row, m_columns[Role::Type]);
    if (named != LibraryType::Unstated) {
        return named;
    }
    const QString specimen = text(Role::SpecimenType, row);
    const LibraryType ofSpecimen = hintsAtControl(specimen)
                                       ? typeNamed(row, m_columns[Role::SpecimenType])
                                       : parseLibraryType(specimen).value_or(LibraryType::Unstated);
    return ofSpecimen == LibraryType::Unstated ? marked.value_or(named) : ofSpecimen;
}

/// What the columns of yes and no say. Nothing unless one of them has a word in this row.
std::optional<LibraryType> SheetRows::markedType(int row) {
    std::optional<LibraryType> marked;
    for (const auto& [column, marks] : m_controlColumns) {
        if (meansNoValue(m_grid.cell(row, column))) {
            continue;
        }
        const std::optional<bool> yes = parseYesOrNo(m_grid.usedText(row, column));
        if (!yes) {
            return typeNamed(row, column);
        }
        if (!*yes) {
            marked = marks == LibraryType::NegativeControl ? std::optional(LibraryType::Sample) : marked;
        } else if (!marks) {
            marked = typeAnswered(m_sheet.headers()[column], row, column);
            if (marked != LibraryType::Sample) {
                return marked;
            }
        } else {
            // A positive control is a control too.
            return parseLibraryType(text(Role::Type, row)) == LibraryType::PositiveControl
                       ? LibraryType::PositiveControl
                       : marks;
        }
    }
    return marked;
}

LibraryType SheetRows::typeNamed(int row, int column) {
    const QString word = withoutFormulaGuard(m_grid.usedText(row, column));
    return typeAnswered(word, row, column, parseLibraryType(word));
}

/// What a person said that the word stands for, else `known`, else a question.
LibraryType SheetRows::typeAnswered(const QString& word, int row, int column, std::optional<LibraryType> known) {
    for (auto answered = m_request.types.begin(); answered != m_request.types.end(); ++answered) {
        if (foldedName(answered.key()) == foldedName(word)) {
            if (*answered != LibraryType::Unstated) {
                noteOnce(foldedName(word), row,
                         Tr::tr("The type \"%1\" is taken for \"%2\".").arg(excerpt(word), termOf(*answered).label));
            }
            return *answered;
        }
    }
    if (known) {
        return *known;
    }
    throw OpenQuestion(m_grid.problem(row,
                                      Tr::tr("\"%1\" in the column \"%2\" could be a patient's sample or a control.")
                                          .arg(excerpt(m_grid.text(row, column)), excerpt(m_sheet.headers()[column])),
                                      Tr::tr("Say which it is.")),
                       {.topic = Question::Topic::Type,
                        .choices = {keyOf(LibraryType::Sample), keyOf(LibraryType::NegativeControl),
                                    keyOf(LibraryType::PositiveControl)},
                        .subject = word});
}

SpecimenDetails SheetRows::specimen(int row, LibraryType type) {
    SpecimenDetails specimen{stated(Role::PatientId, row),
                             stated(Role::PatientName, row),
                             date(Role::BirthDate, row),
                             stated(Role::SpecimenId, row),
                             stated(Role::SpecimenType, row),
                             date(Role::CollectionDate, row),
                             {},
                             stated(Role::Requester, row)};
    if (const QString given = stated(Role::GivenName, row); !given.isEmpty()) {
        specimen.patientName += (specimen.patientName.isEmpty() ? "" : ", ") + given;
    }
    if (specimen.collectionDate.isValid()) {
        specimen.collectionTime = parseDate(text(Role::CollectionDate, row)).time;
    }
    if (!has(Role::SpecimenType) && type == LibraryType::Sample && namesSpecimenType(text(Role::Type, row))) {
        specimen.type = text(Role::Type, row);
    }
    return specimen;
}

QDate SheetRows::date(Role role, int row) {
    const QString cell = stated(role, row);
    if (cell.isEmpty()) {
        return {};
    }
    const WrittenDate written = parseDate(cell);
    if (written.ambiguous() && m_dateOrders[role] == DateOrder::Unknown) {
        throw OpenQuestion(
            m_grid.problem(row,
                           Tr::tr("The sheet does not show whether the date \"%1\" has its day or its month first.")
                               .arg(excerpt(cell)),
                           Tr::tr("Say which comes first.")),
            {.topic = Question::Topic::DateOrder,
             .choices = {keyOf(DateOrder::DayFirst), keyOf(DateOrder::MonthFirst), keyOf(DateOrder::LeftOut)},
             .harmless = keyOf(DateOrder::LeftOut)});
    }
    const QDate value = written.value(m_dateOrders[role]);
    if (!value.isValid()) {
        noteUnread(role, row);
    }
    return value;
}

std::optional<qint64> SheetRows::spikeInReads(int row) {
    const QString cell = stated(Role::SpikeInReads, row);
    const std::optional<qint64> reads = wholeNumberIn(cell);
    if (!reads && !cell.isEmpty()) {
        noteUnread(Role::SpikeInReads, row);
    }
    return reads;
}

QString SheetRows::well(int row) {
    static const QRegularExpression position(R"(^([A-Z]{1,2})[ :_-]?0*([1-9]\d?)$)");
    const QString cell = stated(Role::Well, row);
    const QRegularExpressionMatch match = position.match(cell.toUpper());
    if (!match.hasMatch() && !cell.isEmpty()) {
        noteUnread(Role::Well, row);
    }
    return match.captured(1) + match.captured(2);
}

void SheetRows::noteOnce(const QString& topic, int row, const QString& what) {
    if (!m_noted.contains(topic)) {
        m_noted.insert(topic);
        m_notices.push_back(m_grid.problem(row, what));
    }
}

void SheetRows::noteUnread(Role role, int row) {
    noteOnce(keyOf(role), row,
             Tr::tr("\"%1\" cannot be read as \"%2\", so it and any like it are left out.")
                 .arg(excerpt(text(role, row)), termOf(role).label));
}

} // namespace decant::io
