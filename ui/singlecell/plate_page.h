#pragma once

#include "core/plate/plate_curation.h"

#include <QWidget>

#include <map>

class QPushButton;

namespace decant::ui {

class AcceptanceBar;
class Headline;
class PlateMap;
class SampleInspector;
class SingleCellTab;
class TableView;
struct RowGroup;

/// The results: the plate's answer, its map and table of samples, and the chosen sample.
class PlatePage : public QWidget {
    Q_OBJECT

public:
    explicit PlatePage(SingleCellTab& tab);

    /// Shows the samples done so far, of which `waiting` more will follow. The selected samples stay selected.
    void setPlate(const plate::CuratedPlate& plate, int waiting);

    /// Selects it, unless it is among those selected.
    void showSample(const QString& name);
    [[nodiscard]] QString currentSample() const;

private:
    void showAnswer(int waiting);
    void showTable();

    /// Selects rows in table and map, and inspects the first. With none, the inspected sample stays.
    void select(const std::vector<int>& rows);
    void followSelection();
    void showNextToReview();
    [[nodiscard]] std::vector<RowGroup> groups() const;

    plate::CuratedPlate m_plate;
    /// Whether each was settled when it was first shown. A decision moves no row, so that a list can be worked through.
    std::map<singlecell::SharedScreening, bool> m_cameSettled;
    bool m_holdsSample = false; ///< Until then, the first sample that needs attention takes the place of a clean one.
    Headline* m_headline;
    PlateMap* m_map;
    TableView* m_samples;
    AcceptanceBar* m_acceptance;
    QPushButton* m_retry;
    QPushButton* m_acceptSettled;
    QPushButton* m_next;
    QPushButton* m_signOff;
    SampleInspector* m_inspector;
};

} // namespace decant::ui
