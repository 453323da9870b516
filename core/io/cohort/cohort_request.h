#pragma once

#include "core/io/cohort/cohort.h"

#include <QStringList>

namespace decant::io {

/// What a column of the sample sheet is for.
enum class Role {
    Sample,
    Concentration,
    TotalReads,
    InputMass,
    Type,
    Run,
    Lot,
    Protocol,
    IsBlank,
    IsPositiveControl,
    SpikeInReads,
    Plate,
    Well,
    RunDate,
    PatientId,
    PatientName,
    GivenName,
    BirthDate,
    SpecimenId,
    SpecimenType,
    CollectionDate,
    Requester
};

enum class DecimalMark { Unknown, Point, Comma };

/// What a date such as 03/04/2025 means where the sheet does not show it.
enum class DateOrder { Unknown, DayFirst, MonthFirst, LeftOut };

/// Where a wide table of counts has its taxa.
enum class TaxaIn { Unknown, Rows, Columns };

/// Chooses the rows whose cell in `column` is `value`, in any letter case.
struct RowCondition {
    QString column;
    QString value;

    bool operator==(const RowCondition&) const = default;
};

/// What a person typed for one library, as they typed it. It takes the place of the sheet's cell unless empty.
struct TypedValues {
    QString concentration;
    QString totalReads;

    bool operator==(const TypedValues&) const = default;
};

/// Which files to read, and how. A change to any of these means reading them again.
struct CohortPaths {
    QStringList counts;  ///< Files and folders.
    QString samples;     ///< The sample sheet; may be empty.
    QString names;       ///< A table of taxids and names, or an NCBI taxdump folder; may be empty.
    QString countsSheet; ///< The worksheet that holds the counts.
    TaxaIn taxaIn = TaxaIn::Unknown;
    DecimalMark decimalMark = DecimalMark::Unknown; ///< Decides numbers such as 1,234 where the file does not.
    QStringList leftOut; ///< Files among the counts, as countFilesOf names them, that are not to be read.
    QString encoding;    ///< Of text files with no byte order mark, such as "windows-1252"; empty for UTF-8.

    bool operator==(const CohortPaths&) const = default;
};

struct CohortRequest : CohortPaths {
    QString sheet;                   ///< The worksheet that holds the sample sheet.
    QMap<Role, QString> columns;     ///< Headers that overrule the columns found. An empty one means "none".
    std::vector<RowCondition> where; ///< Those on one column are alternatives; every column must be met.
    QString unit;                    ///< Of bare concentrations, such as "nM"; empty for `defaultUnit`.
    ConcentrationUnit defaultUnit = ConcentrationUnit::Picomolar; ///< The model's unit, where there is a model.
    QMap<QString, TypedValues> typed;                             ///< By Library::name.
    QMap<QString, LibraryType> types; ///< What a person says that a sample type of the sheet stands for.
    DateOrder dateOrder = DateOrder::Unknown;
    bool concentrationsNeeded = true; ///< If not, a library that has none has no fault.
    bool blanksSuffice = false;       ///< For training: with a negative control, only what may be a dilution needs one.

    bool operator==(const CohortRequest&) const = default;
};

/// Something that the files leave open, and that a person must decide.
struct Question {
    enum class Topic { Sheet, CountsSheet, Column, DecimalMark, Unit, TaxaIn, DateOrder, Type, Encoding };

    Topic topic;
    QStringList choices;      ///< What answer() takes.
    Role role = Role::Sample; ///< For Topic::Column.
    QString subject;          ///< For Topic::Type, the sheet's word.
    /// Where no result depends on the answer, the choice that leaves the doubtful values out. The command line goes on
    /// with it.
    std::optional<QString> harmless;
};

/// An InputError that one of a few choices resolves.
class OpenQuestion : public InputError {
public:
    OpenQuestion(Problem problem, Question question)
        : InputError(std::move(problem)), m_question(std::move(question)) {}

    [[nodiscard]] const Question& question() const { return m_question; }

private:
    Question m_question;
};

/// Records one of a question's choices in the request.
void answer(CohortRequest& request, const Question& question, const QString& choice);

/// One of a question's choices, for people.
[[nodiscard]] QString choiceLabel(const Question& question, const QString& choice);

[[nodiscard]] Word wordOf(Role value);
[[nodiscard]] Word wordOf(DecimalMark value);
[[nodiscard]] Word wordOf(DateOrder value);
[[nodiscard]] Word wordOf(TaxaIn value);

} // namespace decant::io
