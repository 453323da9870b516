#include "ui/filtering/decontam_page.h"

#include "core/background/vocabulary.h"
#include "ui/common/frame/job_runner.h"
#include "ui/common/look/widgets.h"
#include "ui/common/tables/table_view.h"
#include "ui/figures/background/run_figures.h"
#include "ui/plots/plot_view.h"

#include <QComboBox>
#include <QVBoxLayout>

namespace decant::ui {

DecontamPage::DecontamPage(JobRunner& jobs, QWidget* parent)
    : QWidget(parent), m_jobs(jobs), m_method(new QComboBox), m_table(new TableView("decontam", tr("decontam"))),
      m_plot(new PlotView("frequencyPlot")) {
    m_method->setObjectName("decontamMethod");
    m_method->setAccessibleName(tr("Method"));
    for (const background::DecontamMethod method : io::valuesOf<background::DecontamMethod>()) {
        m_method->addItem(io::termOf(method).label);
    }
    m_table->addControl(m_method);
    m_table->setHiddenColumns({"taxid"});
    m_table->setWrapping(true);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(tr("A second opinion from this batch alone, which changes no call. It judges a taxon "
                                    "for the whole batch, so it "
                                    "can call a contaminant what is a true infection in one sample."),
                                 TextRole::Note));
    layout->addWidget(splitter("decontamSplit", Qt::Horizontal, {m_table, m_plot}, {3, 2}), 1);

    connect(m_method, &QComboBox::currentIndexChanged, this, &DecontamPage::score);
    connect(m_table, &TableView::selectionChanged, this, [this](const std::vector<int>& rows) {
        if (!rows.empty()) {
            m_taxon = m_scores.scores[rows.front()].taxon;
            m_plot->setFigure(frequencyFigure(*m_batch, *m_taxon));
        }
    });
}

void DecontamPage::setBatch(std::shared_ptr<const io::Cohort> batch, std::optional<int> taxon) {
    m_taxon = taxon;
    if (batch == m_batch) {
        selectTaxon();
        return;
    }
    m_batch = std::move(batch);
    score();
}

void DecontamPage::score() {
    m_scores = {};
    m_table->setTable({});
    m_table->setTitle(tr("decontam"));
    m_table->setEmptyText({});
    m_plot->setFigure({});
    if (!m_batch) {
        return;
    }
    const background::DecontamOptions options{static_cast<background::DecontamMethod>(m_method->currentIndex())};
    m_jobs.run(
        {tr("Running decontam…"), "decontam",
         [this](const io::Problem& problem) { m_table->setEmptyText(problem.text()); }},
        [batch = m_batch, options](const numerics::Progress&) {
            background::Decontam result = background::decontam(*batch, options);
            std::stable_sort(result.scores.begin(), result.scores.end(),
                             [](const auto& a, const auto& b) { return a.prevalence > b.prevalence; });
            return result;
        },
        [this, batch = m_batch](background::Decontam result) {
            if (batch == m_batch) {
                m_scores = std::move(result);
                m_table->setTitle(tr("decontam: %1").arg(io::termOf(m_scores.method).label));
                m_table->setTable(background::decontamTable(m_scores, *batch)
                                      .withColumns({"taxid", "name", "contaminant", "p", "p_frequency", "p_prevalence",
                                                    "prevalence"}));
                selectTaxon();
            }
        });
}

void DecontamPage::selectTaxon() {
    const std::vector<background::DecontamScore>& scores = m_scores.scores;
    const auto chosen = std::find_if(scores.begin(), scores.end(),
                                     [&](const auto& score) { return score.taxon == m_taxon.value_or(score.taxon); });
    if (chosen != scores.end()) {
        m_table->selectRows({static_cast<int>(chosen - scores.begin())});
        m_plot->setFigure(frequencyFigure(*m_batch, chosen->taxon));
    }
}

} // namespace decant::ui
