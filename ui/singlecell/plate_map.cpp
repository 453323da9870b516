#include "ui/singlecell/plate_map.h"

#include "ui/figures/singlecell/plate_figure.h"

#include <QComboBox>

namespace decant::ui {

PlateMap::PlateMap() : PlotView("plateMap"), m_colouring(new QComboBox) {
    m_colouring->setObjectName("wellColouring");
    m_colouring->setAccessibleName(tr("Colour the wells by"));
    m_colouring->setToolTip(m_colouring->accessibleName());
    m_colouring->addItems({tr("Status"), tr("Verdict"), tr("Contaminant"), tr("Size")}); // As in WellColouring.
    addControl(m_colouring);
    setTool(PointerTool::Rectangle);
    connect(m_colouring, &QComboBox::currentIndexChanged, this, &PlateMap::draw);
    connect(this, &PlotView::enclosed, this, &PlateMap::samplesPicked);
    connect(this, &PlotView::picked, this, [this](int id, Qt::KeyboardModifiers modifiers) {
        Q_EMIT samplesPicked(id < 0 ? std::vector<int>() : std::vector<int>{id}, modifiers);
    });
    connect(this, &PlotView::legendPicked, this, [this](int series, Qt::KeyboardModifiers modifiers) {
        Q_EMIT samplesPicked(std::vector<int>(figure().markers[series].ids), modifiers);
    });
}

void PlateMap::setSamples(const plate::CuratedPlate& samples, const std::vector<int>& selection) {
    const QStringList plates = mappedPlates(samples);
    const QStringList ofSelection = selection.empty() ? QStringList() : mappedPlates({samples[selection.front()]});
    const QString plate = ofSelection.value(0, plates.contains(m_plate) ? m_plate : plates.value(0));
    setHidden(plates.isEmpty());
    if (samples != m_samples || plate != m_plate) {
        m_samples = samples;
        m_plate = plate;
        draw();
    }
    setSelected(selection);
}

void PlateMap::draw() {
    const std::vector<int> selection = selected();
    setFigure(plateFigure(m_samples, m_plate, static_cast<WellColouring>(m_colouring->currentIndex())));
    setSelected(selection);
}

} // namespace decant::ui
