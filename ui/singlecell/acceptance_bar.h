#pragma once

#include "core/plate/plate_curation.h"

#include <QWidget>

class QLabel;

namespace decant::ui {

class SingleCellTab;

/// What can be decided about whole samples, one or several at a time. Its actions also suit a context menu.
class AcceptanceBar : public QWidget {
    Q_OBJECT

public:
    explicit AcceptanceBar(SingleCellTab& tab);

    void setSamples(const plate::CuratedPlate& samples);

private:
    void accept();
    void askForNote(const QString& title, const QString& acceptLabel, const std::function<void(const QString&)>& then);

    /// The note that all of the samples have, if any.
    [[nodiscard]] QString sharedNote() const;

    SingleCellTab& m_tab;
    plate::CuratedPlate m_samples;
    QLabel* m_state;
    QAction* m_accept;
    QAction* m_reject;
    QAction* m_control;
};

} // namespace decant::ui
