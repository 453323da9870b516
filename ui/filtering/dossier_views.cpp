#include "ui/filtering/dossier_views.h"

#include "core/validation/assessment_tables.h"
#include "ui/common/look/widgets.h"
#include "ui/common/tables/table_view.h"
#include "ui/figures/validation/detection_figure.h"
#include "ui/plots/plot_view.h"

#include <QAction>
#include <QSplitter>
#include <QToolButton>

#include <algorithm>

namespace decant::ui {
namespace {

/// What went wrong comes first.
std::vector<RowGroup> agreementGroups(const validation::Assessment& assessment) {
    using validation::Agreement;
    std::vector<RowGroup> groups;
    for (const Agreement agreement : {Agreement::FalseNegative, Agreement::FalsePositive, Agreement::Excluded,
                                      Agreement::TruePositive, Agreement::TrueNegative}) {
        RowGroup& group = groups.emplace_back(RowGroup{io::termOf(agreement).label});
        for (int row = 0; row < std::ssize(assessment.samples); ++row) {
            if (assessment.samples[row].agreement == agreement) {
                group.rows.push_back(row);
            }
        }
    }
    return groups;
}

} // namespace

DossierViews::DossierViews(QWidget* parent)
    : QTabWidget(parent), m_contingency(new TableView("contingency", tr("Results by diagnosis"))),
      m_measures(new TableView("measures", tr("Measures"))), m_samples(new TableView("agreement", tr("Samples"))),
      m_limits(new TableView("detectionLimits", tr("Limit of detection"))),
      m_levels(new TableView("spikeLevels", tr("Spike levels"))), m_curve(new PlotView("detectionCurve")),
      m_replicates(new TableView("replicates", tr("Replicates"))), m_runs(new TableView("pooledRuns", tr("Runs"))) {
    setObjectName("dossierPages");
    setDocumentMode(true);
    const auto addPage = [this](QWidget* page, const QString& title) {
        page->setContentsMargins(0, 6, 0, 0);
        addTab(page, title);
    };
    addPage(splitter("validationSplit", Qt::Horizontal,
                     {splitter("validationSummarySplit", Qt::Vertical, {m_contingency, m_measures}, {1, 2}), m_samples},
                     {46, 54}),
            tr("Agreement"));
    addPage(splitter("limitsSplit", Qt::Vertical,
                     {m_limits, splitter("levelsSplit", Qt::Horizontal, {m_levels, m_curve}, {2, 3})}, {35, 65}),
            tr("Limit of detection"));
    addPage(m_replicates, tr("Replicates"));
    addPage(m_runs, tr("Runs"));
    for (TableView* table : {m_samples, m_limits, m_replicates, m_runs}) {
        table->setWrapping(true);
    }
    m_limits->setEmptyText(tr("For a dilution series, give the diagnoses a column spike_level."));
    m_levels->setHiddenColumns({"organism", "unit"});
    m_replicates->setEmptyText(tr("For replicates, give the diagnoses a column replicate_of."));

    auto* remove = new QAction(tr("Take out of the dossier"), this);
    remove->setObjectName("removeRun");
    m_runs->addRowAction(remove);
    m_runs->addControl(toolButton(remove));
    connect(remove, &QAction::triggered, this, [this] {
        if (m_runs->currentRow() >= 0) {
            Q_EMIT removalRequested(m_runs->currentRow());
        }
    });
    connect(m_limits, &TableView::selectionChanged, this, &DossierViews::showSeries);
    connect(m_samples, &TableView::rowActivated, this, &DossierViews::sampleActivated);
}

void DossierViews::setDossier(const validation::Dossier& dossier, const validation::Assessment& assessment) {
    m_series = assessment.series;
    m_contingency->setTable(validation::contingencyTable(assessment));
    m_measures->setTable(validation::measuresTable(assessment));
    m_samples->setTable(validation::agreementTable(assessment), agreementGroups(assessment));
    m_samples->setHiddenColumns(dossier.runs.size() > 1 ? QStringList{"agreement"} : QStringList{"agreement", "run"});
    m_limits->setTable(validation::limitsTable(assessment));
    m_replicates->setTable(validation::replicatesTable(assessment));
    m_runs->setTable(validation::pooledRunsTable(dossier));
    showSeries();
}

void DossierViews::showSeries() {
    std::vector<validation::SpikedSeries> chosen;
    if (!m_series.empty()) {
        chosen = {m_series[std::max(0, m_limits->currentRow())]};
    }
    m_levels->setTable(validation::levelsTable(chosen));
    m_curve->setFigure(chosen.empty() ? Figure() : detectionFigure(chosen.front()));
}

} // namespace decant::ui
