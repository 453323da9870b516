#include "ui/report/model_report.h"

#include "core/background/model/model_tables.h"
#include "core/background/training/training.h"
#include "core/io/tr.h"
#include "ui/figures/background/comparison_figures.h"
#include "ui/figures/background/model_figures.h"
#include "ui/report/common_sections.h"

namespace decant::ui {
namespace {

ReportSection modelQuality(const SharedModel& model, const numerics::Progress& progress) {
    ReportSection section{Tr::tr("Quality control")};
    for (const io::Problem& warning : background::trainingWarnings(*model, background::defaultWatchlist())) {
        section.parts.emplace_back(Statement{warning.text()});
    }
    section.parts.emplace_back(FigureRow{occurrenceFigure(model)});
    const io::Cohort series = background::fittedSeries(*model);
    const QString column = background::groupingColumns(series).value(0);
    const bool diluted = model->kind == background::ModelKind::Series;
    std::vector<Figure> figures(diluted ? 1 : 0, fitQualityFigure(model));
    if (series.libraries.size() >= 3 && series.libraries.size() <= background::mostOrdinatedLibraries) {
        figures.push_back(ordinationFigure(background::compareLibraries(series, column, 0, progress)));
    }
    if (diluted && !column.isEmpty()) {
        figures.push_back(slopeAgreementFigure(model, background::slopeAgreement(*model, column)));
    }
    addFigures(section, figures);
    return section;
}

ReportSection modelTaxa(const SharedModel& model) {
    constexpr std::size_t mostPlotted = 8;
    std::vector<int> common = taxaByOccurrence(*model);
    const bool diluted = model->kind == background::ModelKind::Series;
    std::erase_if(common, [&](int taxon) {
        const background::TaxonModel& fit = model->taxa[taxon];
        return diluted ? fit.status == background::TaxonStatus::Rare
                       : 2 * fit.occurrences < std::ssize(model->libraries);
    });
    const auto rare = static_cast<int>(model->taxa.size() - common.size());
    ReportSection section{
        Tr::tr("Background taxa"),
        {background::modelTable(model).withRows(common).withColumns(
             diluted ? QStringList{"name", "taxid", "status", "occurrences", "slope", "r2", "sd", "normality_p"}
                     : QStringList{"name", "taxid", "occurrences", "count_dispersion"}),
         Statement{(diluted ? Tr::tr("Taxa too rare for a regression, which have a count model only: %1.")
                            : Tr::tr("Taxa in fewer than half of the blanks, which are modelled too: %1."))
                       .arg(rare)}}};
    std::vector<Figure> figures;
    for (std::size_t rank = 0; rank < std::min(mostPlotted, common.size()); ++rank) {
        figures.push_back(regressionFigure(model, common[rank]));
    }
    addFigures(section, figures);
    return section;
}

} // namespace

Report modelReport(const SharedModel& model, const numerics::Progress& progress) {
    const io::Table identity = background::identityTable(*model);
    const QString title = background::modelTitle(*model);
    const QString blank = QString(40, '_');
    return {Tr::tr("Model report"),
            title.isEmpty() ? Tr::tr("Background model") : title,
            {{{}, {factsOf(identity, identity.rows)}},
             modelQuality(model, progress),
             modelTaxa(model),
             {Tr::tr("Libraries"), {background::seriesTable(model)}},
             {Tr::tr("Signatures"),
              {Facts{{'\n' + Tr::tr("Accepted for use by"), '\n' + blank}, {'\n' + Tr::tr("Date"), '\n' + blank}}}},
             limitsSection(
                 Tr::tr("The model holds for this laboratory, reagent lot, protocol, classifier and database."))}};
}

} // namespace decant::ui
