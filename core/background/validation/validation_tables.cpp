#include "core/background/model/fact_tables.h"
#include "core/background/validation/validation.h"
#include "core/background/vocabulary.h"
#include "core/io/tr.h"
#include "core/numerics/distributions.h"

namespace decant::background {
namespace {

/// A proportion with its interval; all missing where it has no denominator.
struct Measure {
    io::Term name;
    io::Cell value;
    io::Cell lower;
    io::Cell upper;
};

std::vector<Measure> measuresOf(const Validation& validation) {
    const auto measure = [](const io::Term& name, int right, int wrong) {
        if (right + wrong == 0) {
            return Measure{name};
        }
        const numerics::Interval interval = numerics::exactInterval(right, right + wrong);
        return Measure{name, double(right) / (right + wrong), interval.lower, interval.upper};
    };
    const int tp = validation.count(Agreement::TruePositive);
    const int fp = validation.count(Agreement::FalsePositive);
    const int tn = validation.count(Agreement::TrueNegative);
    const int fn = validation.count(Agreement::FalseNegative);
    return {measure({"accuracy", Tr::tr("Accuracy")}, tp + tn, fp + fn),
            measure({"precision", Tr::tr("Precision")}, tp, fp),
            measure({"sensitivity", Tr::tr("Sensitivity")}, tp, fn),
            measure({"specificity", Tr::tr("Specificity")}, tn, fp)};
}

} // namespace

io::Table validationTable(const Validation& validation) {
    io::Table table{1};
    for (std::size_t i = 0; i < io::valuesOf<Agreement>().size(); ++i) {
        const auto agreement = static_cast<Agreement>(i);
        const io::Term term = io::termOf(agreement);
        table.columns.push_back({term.key, term.label, constantCell(qint64(validation.count(agreement)))});
    }
    const std::vector<Measure> measures = measuresOf(validation);
    for (const Measure& measure : measures) {
        table.columns.push_back({measure.name.key, measure.name.label, constantCell(measure.value), io::Look::Percent});
    }
    for (const auto& [name, value, lower, upper] : measures) {
        table.columns.push_back(
            {name.key + "_lower", Tr::tr("%1, lower bound").arg(name.label), constantCell(lower), io::Look::Percent});
        table.columns.push_back(
            {name.key + "_upper", Tr::tr("%1, upper bound").arg(name.label), constantCell(upper), io::Look::Percent});
    }
    return table;
}

io::Table measuresTable(const Validation& validation) {
    const auto measures = std::make_shared<const std::vector<Measure>>(measuresOf(validation));
    const auto of = [measures](auto field) {
        return [measures, field](int row) { return io::Cell((*measures)[row].*field); };
    };
    return {static_cast<int>(measures->size()),
            {{"measure", Tr::tr("Measure"), of(&Measure::name)},
             {"value", Tr::tr("Value"), of(&Measure::value), io::Look::Percent},
             {"lower", Tr::tr("95% interval from"), of(&Measure::lower), io::Look::Percent},
             {"upper", Tr::tr("95% interval to"), of(&Measure::upper), io::Look::Percent}}};
}

io::Table contingencyTable(const Validation& validation) {
    const auto column = [&](Agreement calledPositive, Agreement calledNegative) {
        return [first = validation.count(calledPositive), second = validation.count(calledNegative)](int row) {
            return io::Cell(qint64(row == 0 ? first : second));
        };
    };
    return {2,
            {{"decant", Tr::tr("Decant"),
              [](int row) { return io::Cell(row == 0 ? Tr::tr("Positive") : Tr::tr("Negative")); }},
             {"diagnosis_positive", Tr::tr("Diagnosis positive"),
              column(Agreement::TruePositive, Agreement::FalseNegative)},
             {"diagnosis_negative", Tr::tr("Diagnosis negative"),
              column(Agreement::FalsePositive, Agreement::TrueNegative)}}};
}

io::Table agreementTable(const Validation& validation) {
    const auto samples = std::make_shared<const std::vector<ValidatedSample>>(validation.samples);
    const auto names = [samples](std::vector<io::Taxon> ValidatedSample::*taxa) {
        return [samples, taxa](int row) {
            QStringList labels;
            for (const io::Taxon& taxon : (*samples)[row].*taxa) {
                labels << taxon.label();
            }
            return io::Cell(labels.join(", "));
        };
    };
    return {
        static_cast<int>(samples->size()),
        {{"sample", Tr::tr("Sample"), [samples](int row) { return io::Cell((*samples)[row].name); }},
         {"agreement", Tr::tr("Agreement"),
          [samples](int row) { return io::Cell(io::termOf((*samples)[row].agreement)); }},
         {"confirmed", Tr::tr("Calls that fit the diagnosis"), names(&ValidatedSample::confirmed), io::Look::Species},
         {"unconfirmed", Tr::tr("Other reportable calls"), names(&ValidatedSample::unconfirmed), io::Look::Species}}};
}

} // namespace decant::background
