#pragma once

#include "core/plate/plate_curation.h"
#include "ui/plots/plot_view.h"

class QComboBox;

namespace decant::ui {

/// The wells of a plate, by which samples are selected. It hides itself where no sample has a well.
class PlateMap : public PlotView {
    Q_OBJECT

public:
    PlateMap();

    /// Of several plates, it shows that of the first selected sample.
    void setSamples(const plate::CuratedPlate& samples, const std::vector<int>& selection);

Q_SIGNALS:
    void samplesPicked(const std::vector<int>& samples, Qt::KeyboardModifiers modifiers);

private:
    void draw();

    plate::CuratedPlate m_samples;
    QString m_plate;
    QComboBox* m_colouring;
};

} // namespace decant::ui
