#include "ui/filtering/heatmap_page.h"

#include "ui/common/job_runner.h"
#include "ui/filtering/heatmap_figure.h"

#include <QComboBox>

namespace decant::ui {

HeatmapPage::HeatmapPage(JobRunner& jobs, QWidget* parent)
    : PlotView("heatmap", parent), m_jobs(jobs),
      m_stage(addChoice("heatmapStage", tr("Stage"), {tr("After filtering"), tr("Before filtering")})),
      m_value(addChoice("heatmapValue", tr("Shade by"), {tr("RPM"), tr("Z")})),
      m_taxa(addChoice("heatmapTaxa", tr("Taxa"),
                       {tr("Common background and pathogens"), tr("Listed findings"), tr("All taxa")})) {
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

void HeatmapPage::setRun(std::shared_ptr<const background::RunResult> result,
                         std::shared_ptr<const background::Validation> validation) {
    if (result != m_result || validation != m_validation) {
        m_result = std::move(result);
        m_validation = std::move(validation);
        m_cells.reset();
        setFigure({});
        draw();
    }
}

void HeatmapPage::draw() {
    if (!m_result) {
        return;
    }
    using Drawn = std::pair<std::shared_ptr<const background::RunHeatmap>, Figure>;
    const HeatmapStyle style{m_value->currentIndex() == 0, m_stage->currentIndex() == 0};
    const auto taxa = static_cast<background::HeatmapTaxa>(m_taxa->currentIndex());
    m_jobs.run(
        {tr("Drawing the heatmap…"), "heatmap"},
        [result = m_result, validation = m_validation, taxa, style](const numerics::Progress&) {
            const auto cells =
                std::make_shared<const background::RunHeatmap>(background::heatmapOf(*result, taxa, validation.get()));
            return Drawn(cells, heatmapFigure(result, cells, style));
        },
        [this](Drawn drawn) {
            const bool sameCells = m_cells && m_cells->taxa == drawn.first->taxa;
            m_cells = drawn.first;
            (this->*(sameCells ? &PlotView::updateFigure : &PlotView::setFigure))(std::move(drawn.second));
        });
}

} // namespace decant::ui
