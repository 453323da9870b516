#include "ui/filtering/heatmap_page.h"

#include "ui/common/frame/job_runner.h"
#include "ui/figures/background/heatmap_figure.h"

#include <QComboBox>

namespace decant::ui {

HeatmapPage::HeatmapPage(JobRunner& jobs, QWidget* parent)
    : PlotView("heatmap", parent), m_jobs(jobs),
      m_stage(addChoice("heatmapStage", tr("Stage"), {tr("Before filtering"), tr("After filtering")})),
      m_value(addChoice("heatmapValue", tr("Shade by"), {tr("RPM"), tr("Z")})),
      m_taxa(
          addChoice("heatmapTaxa", tr("Taxa"), {tr("Commonest and detected"), tr("Listed findings"), tr("All taxa")})) {
    connect(this, &PlotView::picked, this, [this](int id) {
        if (const auto index = m_cells ? m_cells->findingAt(id) : std::nullopt) {
            Q_EMIT findingPicked(*index);
        }
    });
}

QComboBox* HeatmapPage::addChoice(const QString& objectName, const QString& title, const QStringList& labels) {
    auto* choice = new QComboBox;
    choice->setObjectName(objectName);
    choice->setAccessibleName(title);
    choice->addItems(labels);
    connect(choice, &QComboBox::currentIndexChanged, this, &HeatmapPage::draw);
    addControl(choice);
    return choice;
}

void HeatmapPage::setRun(const std::optional<run::ReviewedRun>& run, std::vector<background::DiagnosedCall> diagnosed) {
    if (run && m_run && m_cells && run->sharedResult() == m_run->sharedResult() && diagnosed == m_diagnosed &&
        run->review().trail().size() == m_run->review().trail().size()) {
        return;
    }
    if (!run || !m_run || run->sharedResult() != m_run->sharedResult()) {
        m_cells.reset();
        setFigure({});
    }
    m_run = run;
    m_diagnosed = std::move(diagnosed);
    draw();
}

void HeatmapPage::draw() {
    if (!m_run) {
        return;
    }
    using Drawn = std::pair<std::shared_ptr<const background::RunHeatmap>, Figure>;
    const HeatmapStyle style{m_value->currentIndex() == 0, m_stage->currentIndex() == 1};
    const auto taxa = static_cast<background::HeatmapTaxa>(m_taxa->currentIndex());
    m_jobs.run(
        {tr("Drawing the heatmap…"), "heatmap"},
        [run = *m_run, diagnosed = m_diagnosed, taxa, style](const numerics::Progress&) {
            const auto cells =
                std::make_shared<const background::RunHeatmap>(background::heatmapOf(run.result(), taxa, diagnosed));
            return Drawn(cells, heatmapFigure(run, cells, style));
        },
        [this](Drawn drawn) {
            const bool sameCells = m_cells && m_cells->taxa == drawn.first->taxa;
            m_cells = drawn.first;
            (this->*(sameCells ? &PlotView::updateFigure : &PlotView::setFigure))(std::move(drawn.second));
        });
}

} // namespace decant::ui
