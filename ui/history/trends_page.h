#pragma once

#include "core/history/alerts.h"

#include <QWidget>

#include <array>

class QGridLayout;
class QLabel;
class QPushButton;

namespace decant::ui {

class DateChart;
class TableView;

/// The control charts, beside the alerts and the organisms of the blanks, either of which chooses what they show.
class TrendsPage : public QWidget {
    Q_OBJECT

public:
    TrendsPage();

    void showTrends(const history::SharedHistory& history, const std::vector<history::Trend>& trends);

    /// Empties the lists until `showSurvey`, without saying that there is no alert.
    void awaitSurvey();
    void showSurvey(const history::SharedHistory& history, const history::PeriodSurvey& survey);

Q_SIGNALS:
    /// With history::noOrganism and no name for the laboratory's own trends.
    void organismChosen(const QString& name, int organism);

    /// A click on a point, which stands for this library among others.
    void libraryPicked(const decant::history::SharedHistory& history, int library);

protected:
    void changeEvent(QEvent* event) override;

private:
    void choose(int organism);
    void showKey();

    TableView* m_alerts;
    TableView* m_regulars;
    QLabel* m_subject;
    QPushButton* m_back;
    QLabel* m_key;
    QGridLayout* m_grid;
    std::array<DateChart*, 4> m_charts{};
    history::SharedHistory m_surveyed;
    history::PeriodSurvey m_survey;
    history::SharedHistory m_charted;
    std::vector<history::Trend> m_trends;
};

} // namespace decant::ui
