#include "core/io/cohort/cohort_request.h"

namespace decant::io {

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
        request.decimalMark = choice == "comma" ? DecimalMark::Comma : DecimalMark::Point;
        break;
    case Question::Topic::Unit:
        request.unit = choice;
        break;
    case Question::Topic::TaxaIn:
        request.taxaIn = choice == "columns" ? TaxaIn::Columns : TaxaIn::Rows;
        break;
    }
}

} // namespace decant::io
