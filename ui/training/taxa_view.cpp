#include "ui/training/taxa_view.h"

#include "core/background/model/model_tables.h"
#include "ui/common/look/keyboard.h"
#include "ui/common/look/widgets.h"
#include "ui/common/tables/table_view.h"
#include "ui/plots/plot_view.h"

#include <QAction>
#include <QTableView>
#include <QVBoxLayout>

namespace decant::ui {

TaxaView::TaxaView(QWidget* parent)
    : QWidget(parent), m_table(new TableView("taxa", tr("Taxa"))), m_regression(new PlotView("regression")),
      m_residuals(new PlotView("residuals")), m_depth(new PlotView("depth")),
      m_leaveOut(new QAction(tr("Leave out…"), this)) {
    markAsStart(m_table->view());
    m_table->setWrapping(true);
    m_table->setEmptyText(tr("The libraries hold no microbial reads."));
    m_leaveOut->setObjectName("leaveOutPoint");
    m_leaveOut->setToolTip(tr("Click a point, then leave its library out of the model"));
    m_regression->addControl(toolButton(m_leaveOut));
    auto* depthFile = new QAction(tr("Check depth…"), this);
    depthFile->setObjectName("checkDepth");
    depthFile->setToolTip(tr("Open this taxon's \"samtools depth\" file, to tell amplicons from real background"));
    m_regression->addControl(toolButton(depthFile));

    QSplitter* lower = splitter("taxonChecks", Qt::Horizontal, {m_residuals, m_depth}, {45, 55});
    QSplitter* plots = splitter("taxonPlots", Qt::Vertical, {m_regression, lower}, {62, 38});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(splitter("taxaSplitter", Qt::Horizontal, {m_table, plots}, {47, 53}));

    connect(m_table, &TableView::selectionChanged, this, [this] { showTaxon(m_table->currentRow()); });
    connect(m_regression, &PlotView::picked, this, &TaxaView::showLibrary);
    connect(depthFile, &QAction::triggered, this, &TaxaView::depthFileRequested);
    connect(m_leaveOut, &QAction::triggered, this,
            [this] { Q_EMIT leaveOutRequested(m_model->series.libraries[m_regression->selected().front()].name); });
}

void TaxaView::setModel(const SharedModel& model, bool sameSeries) {
    m_model = model;
    if (!sameSeries) {
        m_coverage.clear();
        m_chosenKey.clear();
    }
    const bool series = model->kind == background::ModelKind::Series;
    QStringList hidden{"taxid",        "intercept",    "p_value",         "sd",          "mean_log_concentration",
                       "mean_log_rpm", "linear_limit", "count_intercept", "count_slope", "count_dispersion",
                       "carry_over",   "normality_p"};
    m_table->setHiddenColumns(series ? hidden
                                     : hidden << "status"
                                              << "slope"
                                              << "r2");
    m_residuals->setVisible(series);
    m_table->setTable(background::modelTable(model), {{{}, taxaByOccurrence(*model)}});
    chooseKey(m_chosenKey);
}

void TaxaView::chooseKey(const QString& key) {
    const std::vector<int> taxa = taxaByOccurrence(*m_model);
    const auto found = std::find_if(taxa.begin(), taxa.end(),
                                    [&](int taxon) { return m_model->taxonOf(m_model->taxa[taxon]).key() == key; });
    choose(taxa.empty() ? -1 : *(found == taxa.end() ? taxa.begin() : found));
}

void TaxaView::choose(int taxon) {
    m_table->selectRows(taxon < 0 ? std::vector<int>() : std::vector{taxon});
    showTaxon(taxon);
}

void TaxaView::setCoverage(const QString& key, const background::Coverage& coverage) {
    m_coverage[key] = coverage;
    chooseKey(key);
}

void TaxaView::showTaxon(int taxon) {
    m_chosenKey = taxon < 0 ? QString() : m_model->taxonOf(m_model->taxa[taxon]).key();
    m_regression->setFigure(taxon < 0 ? Figure{tr("Regression"), tr("Choose a taxon.")}
                                      : regressionFigure(m_model, taxon));
    m_residuals->setFigure(taxon < 0 ? Figure{tr("Residuals")} : residualFigure(*m_model, taxon));
    m_depth->setVisible(m_coverage.contains(m_chosenKey));
    if (m_coverage.contains(m_chosenKey)) {
        m_depth->setFigure(coverageFigure(m_coverage[m_chosenKey]));
    }
    showLibrary(-1);
    Q_EMIT chosen(taxon);
}

void TaxaView::showLibrary(int library) {
    m_regression->setSelected(library < 0 ? std::vector<int>() : std::vector{library});
    m_leaveOut->setEnabled(library >= 0);
}

} // namespace decant::ui
