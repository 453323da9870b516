#include "core/background/model/model_tables.h"

#include "core/background/model/fact_tables.h"
#include "core/background/model/model_wording.h"
#include "core/background/training/training.h"
#include "core/background/vocabulary.h"
#include "core/io/tr.h"

namespace decant::background {

using io::Cell;

io::Table modelTable(const std::shared_ptr<const Model>& model) {
    const auto taxon = [model](int row) -> const io::Taxon& { return model->taxonOf(model->taxa[row]); };
    const auto regression = [model](double RegressionFit::*value) {
        return [model, value](int row) {
            const auto& fit = model->taxa[row].regression;
            return fit ? Cell((*fit).*value) : Cell();
        };
    };
    const auto counts = [model](double CountFit::*value) {
        return [model, value](int row) { return Cell(model->taxa[row].counts.*value); };
    };
    const auto normality = [model](int row) {
        const auto& fit = model->taxa[row].regression;
        return fit ? io::cellOf(fit->normalityP) : Cell();
    };
    const auto status = [model](int row) {
        io::Term term = io::termOf(model->taxa[row].status);
        return Cell(model->kind == ModelKind::Series ? term : io::Term{term.key, io::termOf(Basis::Blanks).label});
    };
    const auto carryOver = [model](int row) {
        const CarryOverSign sign = model->taxa[row].carryOver;
        return sign == CarryOverSign::None ? Cell() : Cell(io::termOf(sign));
    };
    const bool byMass = model->options.covariate == Covariate::InputMass;
    return {static_cast<int>(model->taxa.size()),
            {{"taxid", Tr::tr("Taxid"), [taxon](int row) { return Cell(taxon(row).taxid); }},
             {"name", Tr::tr("Taxon"), [taxon](int row) { return Cell(displayName(taxon(row))); }, io::Look::Species},
             {"status", Tr::tr("Modelled by"), status},
             {"occurrences", Tr::tr("Occurrences"),
              [model](int row) { return Cell(qint64(model->taxa[row].occurrences)); }},
             {"slope", Tr::tr("Slope"), regression(&RegressionFit::slope)},
             {"intercept", Tr::tr("Intercept"), regression(&RegressionFit::intercept)},
             {"r2", Tr::tr("R²"), regression(&RegressionFit::r2)},
             {"p_value", Tr::tr("Trend p"), regression(&RegressionFit::pValue)},
             {"sd", Tr::tr("SD"), regression(&RegressionFit::sd)},
             {"mean_log_concentration", byMass ? Tr::tr("Mean log₂ input mass") : Tr::tr("Mean log₂ concentration"),
              regression(&RegressionFit::meanX)},
             {"mean_log_rpm", Tr::tr("Mean log₂ RPM"), regression(&RegressionFit::meanY)},
             {"linear_limit", Tr::tr("Linear limit"), regression(&RegressionFit::linearLimit)},
             {"normality_p", Tr::tr("Normality p"), normality},
             {"count_intercept", Tr::tr("Count intercept"), counts(&CountFit::intercept)},
             {"count_slope", Tr::tr("Count slope"), counts(&CountFit::slope)},
             {"count_dispersion", Tr::tr("Count dispersion"), counts(&CountFit::dispersion)},
             {"carry_over", Tr::tr("Carry-over"), carryOver, io::Look::Prose}}};
}

io::Table seriesTable(const std::shared_ptr<const Model>& model) {
    const auto of = [model](auto cell) {
        return [model, cell](int row) { return Cell(cell(model->series.libraries[row])); };
    };
    const auto use = [model](int row) {
        return Cell(isFitted(*model, row) ? io::Term{"used", Tr::tr("Used"), io::Tone::Good}
                                          : io::Term{"not_used", Tr::tr("Not used"), io::Tone::Caution});
    };
    const auto reason = [model](int row) {
        return Cell(isFitted(*model, row) ? QString()
                                          : whyNotFitted(*model, model->series.libraries[row]).value_or(QString()));
    };
    return {
        static_cast<int>(model->series.libraries.size()),
        {{"sample", Tr::tr("Library"), of([](const auto& library) { return library.name; })},
         {"use", Tr::tr("Use"), use},
         {"run", Tr::tr("Run"), of([](const auto& library) { return library.run; })},
         {"concentration", Tr::tr("Concentration (%1)").arg(io::unitSymbol(model->series.unit)),
          of([](const auto& library) { return io::cellOf(library.concentration); })},
         {"input_mass", Tr::tr("Input mass (ng)"),
          of([](const auto& library) { return io::cellOf(library.inputMass); })},
         {"total_reads", Tr::tr("Total reads"), of([](const auto& library) { return io::cellOf(library.totalReads); })},
         {"taxa", Tr::tr("Taxa"),
          of([](const auto& library) { return library.hasCounts ? Cell(qint64(library.detections.size())) : Cell(); })},
         {"reason", Tr::tr("Reason"), reason, io::Look::Prose}}};
}

io::Table identityTable(const Model& model) {
    const auto stated = [](const QString& value) { return value.isEmpty() ? Tr::tr("Not stated") : value; };
    const auto label = [](CheckedItem item) { return io::termOf(item).label; };
    const Workflow& workflow = model.identity.workflow;
    const QString unit = io::unitSymbol(model.series.unit);
    std::vector<std::pair<QString, io::Cell>> facts{
        {Tr::tr("Laboratory"), stated(model.identity.laboratory)},
        {label(CheckedItem::Lot), stated(workflow.lot)},
        {label(CheckedItem::Protocol), stated(workflow.protocol)},
        {label(CheckedItem::Classifier), stated(workflow.classifier)},
        {label(CheckedItem::Database), stated(workflow.database)},
        {label(CheckedItem::Rank), stated(model.series.rank)},
        {label(CheckedItem::Unit), model.series.unitStated ? unit : Tr::tr("%1 (assumed)").arg(unit)},
        {label(CheckedItem::Denominator), denominatorName(model.series.denominator)},
        {Tr::tr("Trained"), model.identity.trained.toLocalTime()},
        {Tr::tr("Libraries"), Tr::tr("%1 of %2").arg(model.libraries.size()).arg(model.series.libraries.size())},
        {Tr::tr("Learned from"), io::termOf(model.kind).label}};
    if (model.options.covariate != Covariate::None) {
        facts.emplace_back(covariateTitle(model),
                           Tr::tr("%1 to %2").arg(io::displayText(model.lowest), io::displayText(model.highest)));
    }
    facts.emplace_back(Tr::tr("Cross-validation"), crossValidationSummary(model));
    facts.emplace_back(Tr::tr("Model id"), model.identity.id);
    return factsTable(std::move(facts), model.series.sources);
}

} // namespace decant::background
