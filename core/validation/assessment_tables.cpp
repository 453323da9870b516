#include "core/validation/assessment_tables.h"

#include "core/io/quoting.h"
#include "core/io/taxonomy/kinship.h"
#include "core/io/tr.h"

#include <QFileInfo>

#include <algorithm>
#include <functional>
#include <memory>

namespace decant::validation {
namespace {

/// Builds a table with a row for each of some items, which it keeps.
template <typename Item>
class TableOfItems {
public:
    explicit TableOfItems(std::vector<Item> items)
        : m_items(std::make_shared<const std::vector<Item>>(std::move(items))), m_table{static_cast<int>(
                                                                                    m_items->size())} {}

    /// `cellOf` is a member or a function of an item.
    template <typename CellOf>
    TableOfItems& add(const QString& key, const QString& title, CellOf cellOf, io::Look look = io::Look::Plain) {
        m_table.columns.push_back({key, title,
                                   [items = m_items, cellOf](int row) {
                                       const auto value = std::invoke(cellOf, (*items)[row]);
                                       if constexpr (std::is_same_v<decltype(value), const int>) {
                                           return io::Cell(qint64(value));
                                       } else {
                                           return io::Cell(value);
                                       }
                                   },
                                   look});
        return *this;
    }

    [[nodiscard]] const io::Table& table() const { return m_table; }

private:
    std::shared_ptr<const std::vector<Item>> m_items;
    io::Table m_table;
};

/// A proportion with its interval; all missing where it has no denominator.
struct Proportion {
    io::Term name;
    int right = 0;
    int all = 0;

    [[nodiscard]] io::Cell value() const { return all == 0 ? io::Cell() : double(right) / all; }
    [[nodiscard]] io::Cell lower() const { return all == 0 ? io::Cell() : numerics::exactInterval(right, all).lower; }
    [[nodiscard]] io::Cell upper() const { return all == 0 ? io::Cell() : numerics::exactInterval(right, all).upper; }
};

QString shareText(int part, int whole) {
    return whole == 0 ? QString() : Tr::tr("%1 of %2").arg(part).arg(whole);
}

std::vector<Proportion> mainMeasures(const Assessment& assessment) {
    const int tp = assessment.count(Agreement::TruePositive);
    const int fp = assessment.count(Agreement::FalsePositive);
    const int tn = assessment.count(Agreement::TrueNegative);
    const int fn = assessment.count(Agreement::FalseNegative);
    return {{{"accuracy", Tr::tr("Accuracy")}, tp + tn, tp + tn + fp + fn},
            {{"precision", Tr::tr("Positive predictive value")}, tp, tp + fp},
            {{"sensitivity", Tr::tr("Sensitivity")}, tp, tp + fn},
            {{"specificity", Tr::tr("Specificity")}, tn, tn + fp}};
}

/// By the names that a report gives them.
template <typename Taxa>
QString labelsOf(const Taxa& taxa) {
    QStringList labels;
    for (const io::TaxonName& taxon : taxa) {
        const QString common = background::defaultWatchlist().commonNameOf({taxon});
        labels << (common.isEmpty() ? io::described({taxon}).label() : common);
    }
    return labels.join(", ");
}

QString noteOn(const SpikedSeries& series) {
    if (const std::optional<double> limit = series.limit()) {
        const bool inRange = *limit >= series.levels.front().level && *limit <= series.levels.back().level;
        return inRange ? QString() : Tr::tr("The limit lies outside the levels that were tested.");
    }
    return series.lowestAlwaysDetected()
               ? Tr::tr("No probit fits these results. Test more replicates, at two or more levels that are detected "
                        "only some of the time.")
               : Tr::tr("No limit can be given, since even the highest level is not always detected.");
}

int countGroups(const Assessment& assessment, bool (ReplicateGroup::*is)() const) {
    return static_cast<int>(std::count_if(assessment.replicates.begin(), assessment.replicates.end(), std::mem_fn(is)));
}

} // namespace

io::Table summaryTable(const Assessment& assessment) {
    io::Table table{1};
    const auto add = [&](const QString& key, const QString& title, const io::Cell& cell) {
        const io::Look look = std::holds_alternative<qint64>(cell) ? io::Look::Plain : io::Look::Percent;
        table.columns.push_back({key, title, [cell](int) { return cell; }, look});
    };
    for (const Agreement agreement : io::valuesOf<Agreement>()) {
        add(io::keyOf(agreement), io::termOf(agreement).label, qint64(assessment.count(agreement)));
    }
    const std::vector<Proportion> measures = mainMeasures(assessment);
    for (const Proportion& measure : measures) {
        add(measure.name.key, measure.name.label, measure.value());
    }
    for (const Proportion& measure : measures) {
        add(measure.name.key + "_lower", Tr::tr("%1, lower bound").arg(measure.name.label), measure.lower());
        add(measure.name.key + "_upper", Tr::tr("%1, upper bound").arg(measure.name.label), measure.upper());
    }
    for (const Agreement agreement : {Agreement::FalseNegative, Agreement::TrueNegative}) {
        add(io::keyOf(agreement) + "_indeterminate", Tr::tr("%1, indeterminate").arg(io::termOf(agreement).label),
            qint64(assessment.countIndeterminate(agreement)));
    }
    return table;
}

io::Table measuresTable(const Assessment& assessment) {
    std::vector<Proportion> measures = mainMeasures(assessment);
    const int tp = assessment.count(Agreement::TruePositive);
    const int tn = assessment.count(Agreement::TrueNegative);
    const int fn = assessment.count(Agreement::FalseNegative);
    const int nearlyFound = assessment.countIndeterminate(Agreement::FalseNegative);
    const int nearlyFalse = assessment.countIndeterminate(Agreement::TrueNegative);
    std::rotate(measures.begin() + 1, measures.begin() + 2, measures.end()); // The two predictive values go together.
    measures.push_back({{"npv", Tr::tr("Negative predictive value")}, tn, tn + fn});
    if (nearlyFound + nearlyFalse > 0) {
        measures.push_back({{"sensitivity_with_indeterminate", Tr::tr("Sensitivity, if indeterminate is positive")},
                            tp + nearlyFound,
                            tp + fn});
        measures.push_back({{"specificity_with_indeterminate", Tr::tr("Specificity, if indeterminate is positive")},
                            tn - nearlyFalse,
                            tn + assessment.count(Agreement::FalsePositive)});
    }
    if (const int compared = countGroups(assessment, &ReplicateGroup::isCompared); compared > 0) {
        measures.push_back({{"replicate_agreement", Tr::tr("Groups of replicates that agree")},
                            countGroups(assessment, &ReplicateGroup::agrees),
                            compared});
    }
    std::erase_if(measures, [](const Proportion& measure) { return measure.all == 0; });
    return TableOfItems(measures)
        .add("measure", Tr::tr("Measure"), &Proportion::name)
        .add("count", Tr::tr("Count"), [](const Proportion& measure) { return shareText(measure.right, measure.all); })
        .add("value", Tr::tr("Value"), &Proportion::value, io::Look::Percent)
        .add("lower", Tr::tr("95% CI from"), &Proportion::lower, io::Look::Percent)
        .add("upper", Tr::tr("95% CI to"), &Proportion::upper, io::Look::Percent)
        .table();
}

io::Table contingencyTable(const Assessment& assessment) {
    struct ContingencyRow {
        io::Term result;
        int positive = 0;
        int negative = 0;
    };
    const int nearlyFound = assessment.countIndeterminate(Agreement::FalseNegative);
    const int nearlyFalse = assessment.countIndeterminate(Agreement::TrueNegative);
    return TableOfItems<ContingencyRow>({{{"detected", Tr::tr("Detected")},
                                          assessment.count(Agreement::TruePositive),
                                          assessment.count(Agreement::FalsePositive)},
                                         {{"indeterminate", Tr::tr("Indeterminate")}, nearlyFound, nearlyFalse},
                                         {{"not_detected", Tr::tr("Not detected")},
                                          assessment.count(Agreement::FalseNegative) - nearlyFound,
                                          assessment.count(Agreement::TrueNegative) - nearlyFalse}})
        .add("decant", Tr::tr("Decant"), &ContingencyRow::result)
        .add("diagnosis_positive", Tr::tr("Diagnosis positive"), &ContingencyRow::positive)
        .add("diagnosis_negative", Tr::tr("Diagnosis negative"), &ContingencyRow::negative)
        .table();
}

io::Table agreementTable(const Assessment& assessment) {
    const auto diagnosis = [](const JudgedSample& sample) {
        if (!sample.diagnosis.organisms.empty()) {
            return io::Cell(labelsOf(sample.diagnosis.organisms));
        }
        return io::Cell(sample.diagnosis.positive.value() ? io::Term{"positive", Tr::tr("Positive")}
                                                          : io::Term{"negative", Tr::tr("Negative")});
    };
    const auto agreement = [](const JudgedSample& sample) {
        io::Term term = io::termOf(sample.agreement);
        term.tone = sample.indeterminate && term.tone == io::Tone::Good ? io::Tone::Plain : term.tone;
        return term;
    };
    const auto note = [](const JudgedSample& sample) {
        if (sample.exclusion) {
            return io::termOf(*sample.exclusion);
        }
        return sample.indeterminate ? io::Term{"indeterminate", Tr::tr("Indeterminate")} : io::Term();
    };
    return TableOfItems(assessment.samples)
        .add("run", Tr::tr("Run"), &JudgedSample::run)
        .add("sample", Tr::tr("Sample"), [](const JudgedSample& sample) { return sample.diagnosis.sample; })
        .add("diagnosis", Tr::tr("Diagnosis"), diagnosis, io::Look::Species)
        .add("agreement", Tr::tr("Agreement"), agreement)
        .add("note", Tr::tr("Note"), note)
        .add(
            "confirmed", Tr::tr("Found as diagnosed"),
            [](const JudgedSample& sample) { return labelsOf(sample.confirmed); }, io::Look::Species)
        .add(
            "unconfirmed", Tr::tr("Also detected"),
            [](const JudgedSample& sample) { return labelsOf(sample.unconfirmed); }, io::Look::Species)
        .table();
}

io::Table limitsTable(const Assessment& assessment) {
    const auto bound = [](double numerics::Interval::*side) {
        return [side](const SpikedSeries& series) {
            const std::optional<numerics::Interval> interval = series.limitInterval();
            return interval ? io::Cell((*interval).*side) : io::Cell();
        };
    };
    return TableOfItems(assessment.series)
        .add("organism", Tr::tr("Organism"), &SpikedSeries::organism, io::Look::Species)
        .add("unit", Tr::tr("Unit"), &SpikedSeries::unit)
        .add("limit", Tr::tr("Limit of detection"), [](const SpikedSeries& one) { return io::cellOf(one.limit()); })
        .add("lower", Tr::tr("95% CI from"), bound(&numerics::Interval::lower))
        .add("upper", Tr::tr("95% CI to"), bound(&numerics::Interval::upper))
        .add("always_detected", Tr::tr("All detected from"),
             [](const SpikedSeries& one) { return io::cellOf(one.lowestAlwaysDetected()); })
        .add("note", Tr::tr("Note"), noteOn, io::Look::Prose)
        .table();
}

io::Table levelsTable(const std::vector<SpikedSeries>& series) {
    struct LevelRow : SpikeLevel {
        QString organism;
        QString unit;
    };
    std::vector<LevelRow> rows;
    for (const SpikedSeries& one : series) {
        for (const SpikeLevel& level : one.levels) {
            rows.push_back({level, one.organism, one.unit});
        }
    }
    return TableOfItems(rows)
        .add("organism", Tr::tr("Organism"), &LevelRow::organism, io::Look::Species)
        .add("level", Tr::tr("Spike level"), &LevelRow::level)
        .add("unit", Tr::tr("Unit"), &LevelRow::unit)
        .add("valid", Tr::tr("Valid"), &LevelRow::valid)
        .add("detected", Tr::tr("Detected"), &LevelRow::detected)
        .add("indeterminate", Tr::tr("Indeterminate"), &LevelRow::indeterminate)
        .add("excluded", Tr::tr("Excluded"), &LevelRow::excluded)
        .table();
}

io::Table replicatesTable(const Assessment& assessment) {
    const auto pairs = [](PairCount ReplicateGroup::*kind) {
        return [kind](const ReplicateGroup& group) { return shareText((group.*kind).agreeing, (group.*kind).pairs); };
    };
    return TableOfItems(assessment.replicates)
        .add("group", Tr::tr("Replicates of"), &ReplicateGroup::name)
        .add("valid", Tr::tr("Valid"), &ReplicateGroup::valid)
        .add("excluded", Tr::tr("Excluded"), &ReplicateGroup::excluded)
        .add("within_run", Tr::tr("Agreeing pairs, same run"), pairs(&ReplicateGroup::withinRuns))
        .add("between_runs", Tr::tr("Agreeing pairs, other runs"), pairs(&ReplicateGroup::betweenRuns))
        .add(
            "differences", Tr::tr("Detected in some only"),
            [](const ReplicateGroup& group) { return group.differences.join("; "); }, io::Look::Prose)
        .table();
}

io::Table pooledRunsTable(const Dossier& dossier) {
    const auto specimens = [](bool signedOnly) {
        return [signedOnly](const RecordedRun& run) {
            return qint64(std::count_if(run.samples.begin(), run.samples.end(), [&](const RecordedSample& sample) {
                return sample.isSpecimen && (!signedOnly || sample.signedOff);
            }));
        };
    };
    return TableOfItems(dossier.runs)
        .add("run", Tr::tr("Run"), [](const RecordedRun& run) { return run.names.value(0); })
        .add("analysed", Tr::tr("Analysed"), [](const RecordedRun& run) { return run.analysed.toLocalTime(); })
        .add("program", Tr::tr("Decant"), &RecordedRun::program)
        .add("specimens", Tr::tr("Specimens"), specimens(false))
        .add("signed", Tr::tr("Signed"), specimens(true))
        .add("method", Tr::tr("Method"), &RecordedRun::method, io::Look::Prose)
        .table();
}

std::vector<io::NamedTable> dossierTables(const Dossier& dossier, const Assessment& assessment) {
    return {{"measures", Tr::tr("Measures"), measuresTable(assessment)},
            {"agreement", Tr::tr("Samples"), agreementTable(assessment)},
            {"limits", Tr::tr("Limit of detection"), limitsTable(assessment)},
            {"levels", Tr::tr("Spike levels"), levelsTable(assessment.series)},
            {"replicates", Tr::tr("Replicates"), replicatesTable(assessment)},
            {"runs", Tr::tr("Runs"), pooledRunsTable(dossier)}};
}

io::Term answerOf(const Assessment& assessment) {
    const int missed = assessment.count(Agreement::FalseNegative);
    const int right = assessment.count(Agreement::TruePositive) + assessment.count(Agreement::TrueNegative);
    const int wrong = missed + assessment.count(Agreement::FalsePositive);
    if (right + wrong == 0) {
        return {{}, Tr::tr("No sample could be compared with a diagnosis")};
    }
    const bool spotless =
        wrong + assessment.count(Agreement::Excluded) + assessment.countIndeterminate(Agreement::TrueNegative) == 0;
    return {{},
            Tr::tr("Agreement with the diagnosis in %1 of %2 samples").arg(right).arg(right + wrong),
            missed > 0 ? io::Tone::Alert
            : spotless ? io::Tone::Good
                       : io::Tone::Caution};
}

QStringList scopeOf(const Dossier& dossier, const Assessment& assessment) {
    QStringList sentences{dossier.reportable ? Tr::tr("The reportable organisms are those of %1.")
                                                   .arg(QFileInfo(dossier.reportable->source.path).fileName())
                                             : Tr::tr("Every organism that a report gives as detected counts.")};
    const auto name = [&](const QString& sentence, auto chosen) {
        QStringList names;
        for (const JudgedSample& sample : assessment.samples) {
            if (chosen(sample)) {
                names << sample.diagnosis.sample;
            }
        }
        if (!names.isEmpty()) {
            sentences << sentence.arg(io::someOf(names));
        }
    };
    name(Tr::tr("Indeterminate, and counted as negative: %1."),
         [](const auto& sample) { return sample.indeterminate; });
    name(Tr::tr("Excluded as invalid: %1."), [](const auto& sample) { return sample.exclusion == Exclusion::Invalid; });
    name(Tr::tr("Excluded as unsigned: %1."),
         [](const auto& sample) { return sample.exclusion == Exclusion::Unsigned; });
    name(Tr::tr("Excluded, since no run has them: %1."),
         [](const auto& sample) { return sample.exclusion == Exclusion::Missing; });
    name(Tr::tr("The diagnosis names no organism, so any reportable one counts as a true positive: %1."),
         [](const JudgedSample& sample) {
             return sample.agreement == Agreement::TruePositive && sample.diagnosis.organisms.empty();
         });
    if (!assessment.undiagnosed.isEmpty()) {
        sentences << Tr::tr("Not counted, for want of a diagnosis: %1.").arg(io::someOf(assessment.undiagnosed));
    }
    return sentences;
}

} // namespace decant::validation
