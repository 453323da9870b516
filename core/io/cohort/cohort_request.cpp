#include "core/io/cohort/cohort_request.h"

#include "core/io/tr.h"

namespace decant::io {
namespace {

template <typename Enum>
Enum chosenValue(const QString& choice) {
    return fromKey<Enum>(choice).value_or(Enum());
}

} // namespace

void answer(CohortRequest& request, const Question& question, const QString& choice) {
    switch (question.topic) {
    case Question::Topic::Sheet:
        request.sheet = choice;
        break;
    case Question::Topic::CountsSheet:
        request.countsSheet = choice;
        break;
    case Question::Topic::Column:
        request.columns[question.role] = choice;
        break;
    case Question::Topic::DecimalMark:
        request.decimalMark = chosenValue<DecimalMark>(choice);
        break;
    case Question::Topic::Unit:
        request.unit = choice;
        break;
    case Question::Topic::TaxaIn:
        request.taxaIn = chosenValue<TaxaIn>(choice);
        break;
    case Question::Topic::DateOrder:
        request.dateOrder = chosenValue<DateOrder>(choice);
        break;
    case Question::Topic::Type:
        request.types[question.subject] = chosenValue<LibraryType>(choice);
        break;
    case Question::Topic::Encoding:
        request.encoding = choice;
        break;
    }
}

QString choiceLabel(const Question& question, const QString& choice) {
    switch (question.topic) {
    case Question::Topic::DecimalMark:
        return termOf(chosenValue<DecimalMark>(choice)).label;
    case Question::Topic::TaxaIn:
        return termOf(chosenValue<TaxaIn>(choice)).label;
    case Question::Topic::DateOrder:
        return termOf(chosenValue<DateOrder>(choice)).label;
    case Question::Topic::Type:
        return termOf(chosenValue<LibraryType>(choice)).label;
    default:
        return choice;
    }
}

Word wordOf(Role value) {
    switch (value) {
    case Role::Sample:
        return {"sample", QT_TRANSLATE_NOOP("Tr", "Sample")};
    case Role::Concentration:
        return {"concentration", QT_TRANSLATE_NOOP("Tr", "Library concentration")};
    case Role::TotalReads:
        return {"total_reads", QT_TRANSLATE_NOOP("Tr", "Total reads")};
    case Role::InputMass:
        return {"input_mass", QT_TRANSLATE_NOOP("Tr", "Input mass")};
    case Role::Type:
        return {"type", QT_TRANSLATE_NOOP("Tr", "Sample type")};
    case Role::Run:
        return {"run", QT_TRANSLATE_NOOP("Tr", "Run")};
    case Role::Lot:
        return {"lot", QT_TRANSLATE_NOOP("Tr", "Reagent lot")};
    case Role::Protocol:
        return {"protocol", QT_TRANSLATE_NOOP("Tr", "Protocol")};
    case Role::IsBlank:
        return {"is_blank", QT_TRANSLATE_NOOP("Tr", "Blank, yes or no")};
    case Role::IsPositiveControl:
        return {"is_positive_control", QT_TRANSLATE_NOOP("Tr", "Positive control, yes or no")};
    case Role::SpikeInReads:
        return {"spike_in_reads", QT_TRANSLATE_NOOP("Tr", "Spike-in reads")};
    case Role::Plate:
        return {"plate", QT_TRANSLATE_NOOP("Tr", "Plate")};
    case Role::Well:
        return {"well", QT_TRANSLATE_NOOP("Tr", "Well")};
    case Role::RunDate:
        return {"run_date", QT_TRANSLATE_NOOP("Tr", "Run date")};
    case Role::PatientId:
        return {"patient_id", QT_TRANSLATE_NOOP("Tr", "Patient ID")};
    case Role::PatientName:
        return {"patient_name", QT_TRANSLATE_NOOP("Tr", "Patient name")};
    case Role::GivenName:
        return {"given_name", QT_TRANSLATE_NOOP("Tr", "Given name")};
    case Role::BirthDate:
        return {"date_of_birth", QT_TRANSLATE_NOOP("Tr", "Date of birth")};
    case Role::SpecimenId:
        return {"specimen_id", QT_TRANSLATE_NOOP("Tr", "Specimen ID")};
    case Role::SpecimenType:
        return {"specimen_type", QT_TRANSLATE_NOOP("Tr", "Specimen type")};
    case Role::CollectionDate:
        return {"collection_date", QT_TRANSLATE_NOOP("Tr", "Collection date")};
    case Role::Requester:
        return {"requester", QT_TRANSLATE_NOOP("Tr", "Requester")};
    }
    return {};
}

Word wordOf(DecimalMark value) {
    switch (value) {
    case DecimalMark::Unknown:
        return {"unknown"};
    case DecimalMark::Point:
        return {"point", QT_TRANSLATE_NOOP("Tr", "A point, as in 12.5")};
    case DecimalMark::Comma:
        return {"comma", QT_TRANSLATE_NOOP("Tr", "A comma, as in 12,5")};
    }
    return {};
}

Word wordOf(DateOrder value) {
    switch (value) {
    case DateOrder::Unknown:
        return {"unknown"};
    case DateOrder::DayFirst:
        return {"day-first", QT_TRANSLATE_NOOP("Tr", "Day first")};
    case DateOrder::MonthFirst:
        return {"month-first", QT_TRANSLATE_NOOP("Tr", "Month first")};
    case DateOrder::LeftOut:
        return {"left-out", QT_TRANSLATE_NOOP("Tr", "Leave these dates out")};
    }
    return {};
}

Word wordOf(TaxaIn value) {
    switch (value) {
    case TaxaIn::Unknown:
        return {"unknown"};
    case TaxaIn::Rows:
        return {"rows", QT_TRANSLATE_NOOP("Tr", "Taxa are in rows")};
    case TaxaIn::Columns:
        return {"columns", QT_TRANSLATE_NOOP("Tr", "Taxa are in columns")};
    }
    return {};
}

} // namespace decant::io
