#include "core/background/filtering/compatibility.h"

#include "core/background/model/model_wording.h"
#include "core/background/vocabulary.h"
#include "core/io/quoting.h"
#include "core/io/tr.h"

#include <algorithm>

namespace decant::background {
namespace {

using Sameness = bool (*)(const QString& model, const QString& run);

/// Bracken is often named together with Kraken, whose counts it changes.
bool overlappingText(const QString& model, const QString& run) {
    const auto reestimated = [](const QString& tool) { return tool.contains("bracken", Qt::CaseInsensitive); };
    return reestimated(model) == reestimated(run) &&
           (model.contains(run, Qt::CaseInsensitive) || run.contains(model, Qt::CaseInsensitive));
}

/// A model of several lots lists them with commas.
bool amongLots(const QString& model, const QString& run) {
    const QStringList lots = model.split(", ") << model;
    return std::any_of(lots.begin(), lots.end(), [&](const QString& lot) { return sameText(lot, run); });
}

Check checked(CheckedItem item, const QString& model, const QStringList& stated, Sameness same = sameText) {
    Check check{item, CheckOutcome::NotChecked, model};
    QStringList differing;
    for (const QString& value : stated) {
        if (!value.trimmed().isEmpty() && !check.run.contains(value, Qt::CaseInsensitive)) {
            check.run << value;
            if (!same(model, value)) {
                differing << value;
            }
        }
    }
    if (!model.isEmpty() && !check.run.isEmpty()) {
        check.outcome = differing.isEmpty() ? CheckOutcome::Matches : CheckOutcome::Differs;
        check.run = differing.isEmpty() ? check.run : differing;
    }
    return check;
}

/// A field of the sample sheet. A match holds only if it is stated for every library.
Check checkedInSheet(CheckedItem item, const QString& model, const QString& stated,
                     const std::vector<const io::Library*>& libraries, QString io::Library::*field, Sameness same) {
    QStringList values{stated};
    bool complete = true;
    for (const io::Library* library : libraries) {
        values << library->*field;
        complete = complete && !(library->inSheet && (library->*field).isEmpty() && stated.isEmpty());
    }
    Check check = checked(item, model, values, same);
    if (check.outcome == CheckOutcome::Matches && !complete) {
        check.outcome = CheckOutcome::NotChecked;
    }
    return check;
}

/// People and files name a tool differently, so what people said is compared apart from what the files say.
Check checkedTool(CheckedItem item, const QString& modelSaid, const QString& runSaid, const QString& modelFiles,
                  const QString& runFiles) {
    Check byFiles = checked(item, modelFiles, {runFiles});
    const bool saidByPerson = modelSaid != modelFiles;
    Check bySaying = checked(item, modelSaid, {runSaid}, saidByPerson ? sameText : overlappingText);
    if (byFiles.outcome == CheckOutcome::NotChecked && runSaid.isEmpty()) {
        return checked(item, modelSaid, {runFiles}, overlappingText);
    }
    return byFiles.outcome == CheckOutcome::Differs || bySaying.outcome == CheckOutcome::NotChecked ? byFiles
                                                                                                    : bySaying;
}

Check checkedUnit(const Model& model, const io::Cohort& run) {
    if (model.options.covariate != Covariate::Concentration) {
        return checked(CheckedItem::Unit, covariateUnit(model), {covariateUnit(model)});
    }
    Check check = checked(CheckedItem::Unit, io::unitSymbol(model.series.unit), {io::unitSymbol(run.unit)});
    if (check.outcome == CheckOutcome::Matches && !run.unitStated) {
        check.outcome = CheckOutcome::NotChecked;
    }
    return check;
}

Check checkedDenominator(const Model& model, const io::Cohort& run) {
    const bool anyTotal = std::any_of(run.libraries.begin(), run.libraries.end(), hasProfile);
    return checked(CheckedItem::Denominator, denominatorName(model.series.denominator),
                   {anyTotal ? denominatorName(run.denominator) : QString()});
}

QString remedyFor(const std::vector<Check>& checks) {
    if (!acceptableLots(checks).isEmpty()) {
        return Tr::tr("Train a model for this lot, or accept the lot explicitly (--accept-lot on the command line).");
    }
    const auto differs = [&](const Check& check) {
        return check.item == CheckedItem::Denominator && check.outcome == CheckOutcome::Differs;
    };
    return std::any_of(checks.begin(), checks.end(), differs)
               ? Tr::tr("Give total reads as they were given in training, or choose another model.")
               : Tr::tr("Choose or train a model that was made as this run was.");
}

} // namespace

bool sameText(const QString& a, const QString& b) {
    return a.simplified().remove(' ').compare(b.simplified().remove(' '), Qt::CaseInsensitive) == 0;
}

std::vector<Check> checkCompatibility(const Model& model, const io::Cohort& run, const Workflow& stated,
                                      const std::optional<LotAcceptance>& acceptance,
                                      const std::vector<int>& libraries) {
    std::vector<const io::Library*> rows;
    for (std::size_t i = 0; i < (libraries.empty() ? run.libraries.size() : libraries.size()); ++i) {
        rows.push_back(&run.libraries[libraries.empty() ? static_cast<int>(i) : libraries[i]]);
    }
    const Workflow& trained = model.identity.workflow;
    Check lot = checkedInSheet(CheckedItem::Lot, trained.lot, stated.lot, rows, &io::Library::lot, amongLots);
    if (lot.outcome == CheckOutcome::Differs && acceptance &&
        std::all_of(lot.run.cbegin(), lot.run.cend(),
                    [&](const QString& other) { return acceptance->lots.contains(other, Qt::CaseInsensitive); })) {
        lot.outcome = CheckOutcome::Accepted;
    }
    std::vector<Check> checks{
        lot,
        checkedInSheet(CheckedItem::Protocol, trained.protocol, stated.protocol, rows, &io::Library::protocol,
                       sameText),
        checkedTool(CheckedItem::Classifier, trained.classifier, stated.classifier, model.series.classifier,
                    run.classifier),
        checkedTool(CheckedItem::Database, trained.database, stated.database, model.series.database, run.database),
        checkedUnit(model, run),
        checkedDenominator(model, run),
        checked(CheckedItem::Rank, model.series.rank, {run.rank})};
    std::erase_if(checks, [](const Check& check) { return check.item == CheckedItem::Unit && check.model.isEmpty(); });
    return checks;
}

std::optional<io::Problem> objectionTo(const std::vector<Check>& checks) {
    QStringList what;
    for (const Check& check : checks) {
        if (check.outcome == CheckOutcome::Differs) {
            what << Tr::tr("%1: the model has “%2”, and the run has “%3”.")
                        .arg(io::termOf(check.item).label, check.model, io::someOf(check.run));
        }
    }
    if (what.isEmpty()) {
        return std::nullopt;
    }
    what.prepend(Tr::tr("The run does not fit the model."));
    return io::Problem{{}, {}, what.join(' '), remedyFor(checks)};
}

QStringList acceptableLots(const std::vector<Check>& checks) {
    QStringList lots;
    for (const Check& check : checks) {
        if (check.outcome == CheckOutcome::Differs) {
            if (check.item != CheckedItem::Lot) {
                return {};
            }
            lots = check.run;
        }
    }
    return lots;
}

} // namespace decant::background
