#pragma once

#include "core/plate/plate_curation.h"

#include <QWidget>

class QPushButton;

namespace decant::ui {

class Headline;

class SampleInspector;
class SingleCellTab;
class TableView;

/// The results: the plate's answer, its table of samples, and the chosen sample.
class PlatePage : public QWidget {
    Q_OBJECT

public:
    explicit PlatePage(SingleCellTab& tab);

    /// Shows the samples done so far, of which `waiting` more will follow. The chosen sample stays chosen.
    void setPlate(const plate::CuratedPlate& plate, int waiting);

    void showSample(const QString& name);
    [[nodiscard]] QString currentSample() const;

private:
    void showRow(int row);
    void showNextToReview();
    [[nodiscard]] int rowOf(const QString& name) const;

    plate::CuratedPlate m_plate;
    bool m_holdsSample = false; ///< Until then, the first sample that needs attention takes the place of a clean one.
    Headline* m_headline;
    TableView* m_samples;
    QPushButton* m_retry;
    QPushButton* m_next;
    QPushButton* m_signOff;
    SampleInspector* m_inspector;
};

} // namespace decant::ui
