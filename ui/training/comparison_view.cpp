#include "ui/training/comparison_view.h"

#include "core/background/comparison/model_contrast.h"
#include "core/background/model/model_file.h"
#include "ui/common/frame/job_runner.h"
#include "ui/common/look/widgets.h"
#include "ui/common/tables/table_view.h"
#include "ui/figures/background/comparison_figures.h"
#include "ui/plots/plot_view.h"

#include <QVBoxLayout>

namespace decant::ui {

ComparisonView::ComparisonView(JobRunner& jobs, QWidget* parent)
    : QWidget(parent), m_jobs(jobs), m_summary(plainLabel()),
      m_table(new TableView("comparedTaxa", tr("Frequent taxa"))), m_regressions(new PlotView("bothRegressions")),
      m_sharing(new PlotView("sharing")), m_pcoa(new PlotView("modelsPcoa")) {
    m_summary->setObjectName("comparisonSummary");
    m_table->setWrapping(true);
    m_table->setHiddenColumns({"taxid", "sharing", "slope_1", "slope_2"});
    QPushButton* choose = pushButton("chooseOtherModel", tr("Compare with…"));
    auto* bar = new QHBoxLayout;
    bar->addWidget(m_summary, 1);
    bar->addWidget(choose);

    QSplitter* lower = splitter("comparisonOverview", Qt::Horizontal, {m_sharing, m_pcoa}, {50, 50});
    QSplitter* plots = splitter("comparisonPlots", Qt::Vertical, {m_regressions, lower}, {48, 52});
    m_results = splitter("comparisonSplitter", Qt::Horizontal, {m_table, plots}, {42, 58});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addLayout(bar);
    layout->addWidget(m_results, 1);
    layout->addStretch();

    connect(choose, &QPushButton::clicked, this, &ComparisonView::otherModelRequested);
    connect(m_table, &TableView::selectionChanged, this, [this] { showTaxon(m_table->currentRow()); });
    connect(m_sharing, &PlotView::picked, this, [this](int row) {
        if (row >= 0) {
            m_table->selectRows({row});
            showTaxon(row);
        }
    });
}

void ComparisonView::setModel(const SharedModel& model, bool sameSeries) {
    m_model = model;
    const SharedModel other = sameSeries && m_comparison ? m_comparison->second : nullptr;
    const QString path = std::exchange(m_otherPath, {});
    m_comparison.reset();
    showComparison();
    if (other) {
        compare(path, other);
    }
}

void ComparisonView::compareWith(const QString& path) {
    compare(path, nullptr);
}

void ComparisonView::compare(const QString& path, const SharedModel& loaded) {
    m_jobs.run(
        {tr("Comparing the models…"), "comparison"},
        [model = m_model, path, loaded](const numerics::Progress& progress) {
            const auto comparison = std::make_shared<const background::ModelComparison>(background::compareModels(
                model, loaded ? loaded : std::make_shared<const background::Model>(background::loadModel(path))));
            return std::pair(comparison, background::ordinateLowInput(*comparison, progress));
        },
        [this, path](const auto& result) {
            if (result.first->first != m_model) {
                return;
            }
            m_comparison = result.first;
            m_otherPath = path;
            Figure figure = ordinationFigure(result.second);
            figure.title = tr("Low-input libraries");
            m_pcoa->setFigure(std::move(figure));
            showComparison();
        });
}

void ComparisonView::showComparison() {
    m_results->setVisible(m_comparison != nullptr);
    if (!m_comparison) {
        m_summary->setText(tr("Choose or drop another saved model, such as that of the last reagent lot, to see which "
                              "contaminants the two share."));
        return;
    }
    m_summary->setText(background::summaryOf(*m_comparison));
    m_sharing->setFigure(sharingFigure(m_comparison));
    const auto [first, second] = background::namesOf(*m_comparison);
    std::vector<RowGroup> groups{{tr("Shared")}, {tr("Only %1").arg(first)}, {tr("Only %1").arg(second)}};
    for (int row = 0; row < std::ssize(m_comparison->taxa); ++row) {
        groups[static_cast<int>(m_comparison->taxa[row].sharing)].rows.push_back(row);
    }
    std::erase_if(groups, [](const RowGroup& group) { return group.rows.empty(); });
    m_table->setTable(background::comparisonTable(m_comparison), groups);
    m_table->selectRows(m_comparison->taxa.empty() ? std::vector<int>() : std::vector{0});
    showTaxon(m_table->currentRow());
}

void ComparisonView::showTaxon(int row) {
    m_regressions->setFigure(row < 0 ? Figure{tr("Regressions"), tr("Choose a taxon.")}
                                     : bothRegressionsFigure(m_comparison, row));
    m_sharing->setSelected(row < 0 ? std::vector<int>() : std::vector{row}, true);
}

} // namespace decant::ui
