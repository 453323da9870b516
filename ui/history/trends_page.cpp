#include "ui/history/trends_page.h"

#include "core/history/history_tables.h"
#include "ui/common/look/widgets.h"
#include "ui/common/tables/table_view.h"
#include "ui/figures/background/trend_figure.h"
#include "ui/plots/date_chart.h"
#include "ui/plots/figure_key.h"

#include <QBoxLayout>
#include <QEvent>
#include <QGridLayout>

namespace decant::ui {

TrendsPage::TrendsPage()
    : m_alerts(new TableView("historyAlerts", tr("Alerts"))),
      m_regulars(new TableView("historyRegulars", tr("In the blanks"))), m_subject(plainLabel({}, TextRole::Heading)),
      m_back(pushButton("overallTrends", tr("Overall trends"))), m_key(plainLabel({}, TextRole::Note)),
      m_grid(new QGridLayout) {
    m_alerts->setHiddenColumns({"run", "since", "alert"});
    m_alerts->setWrapping(true);
    m_regulars->setWrapping(true);
    m_key->setTextFormat(Qt::RichText);
    m_key->setObjectName("trendKey");
    m_subject->setObjectName("trendSubject");
    for (std::size_t index = 0; index < m_charts.size(); ++index) {
        m_charts.at(index) = new DateChart(QString("trend%1").arg(index + 1));
        m_grid->addWidget(m_charts.at(index), static_cast<int>(index / 2), static_cast<int>(index % 2));
        m_grid->setRowStretch(static_cast<int>(index / 2), 1);
        m_grid->setColumnStretch(static_cast<int>(index % 2), 1);
        connect(m_charts.at(index), &DateChart::picked, this, [this, index](int point) {
            Q_EMIT libraryPicked(m_charted, m_trends[index].points[point].libraries.front());
        });
    }
    auto* charts = new QWidget;
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_subject, 1);
    heading->addWidget(m_back);
    auto* column = new QVBoxLayout(charts);
    column->setContentsMargins({});
    column->addLayout(heading);
    column->addLayout(m_grid, 1);
    column->addWidget(m_key);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(splitter("trendsSplit", Qt::Horizontal,
                               {splitter("trendListsSplit", Qt::Vertical, {m_alerts, m_regulars}, {2, 3}), charts},
                               {1, 2}));

    connect(m_back, &QPushButton::clicked, this, [this] { choose(history::noOrganism); });
    connect(m_alerts, &TableView::selectionChanged, this, [this](const std::vector<int>& rows) {
        if (!rows.empty()) {
            m_regulars->selectRows({});
            choose(m_survey.alerts[rows.front()].organism);
        }
    });
    connect(m_regulars, &TableView::selectionChanged, this, [this](const std::vector<int>& rows) {
        if (!rows.empty()) {
            m_alerts->selectRows({});
            choose(m_survey.regulars[rows.front()].organism);
        }
    });
}

void TrendsPage::choose(int organism) {
    Q_EMIT organismChosen(organism == history::noOrganism ? QString() : m_surveyed->organisms()[organism].label(),
                          organism);
}

void TrendsPage::showTrends(const history::SharedHistory& history, const std::vector<history::Trend>& trends) {
    m_charted = history;
    m_trends = trends;
    const QString& organism = trends.front().organism;
    m_subject->setText(organism.isEmpty() ? tr("Overall trends") : organism);
    m_back->setVisible(!organism.isEmpty());
    if (organism.isEmpty()) {
        m_regulars->selectRows({});
    }
    // Of three charts, the first takes the whole upper row.
    const int spare = static_cast<int>(m_charts.size() - trends.size());
    for (int index = 0; index < std::ssize(m_charts); ++index) {
        DateChart& chart = *m_charts.at(index);
        m_grid->removeWidget(&chart);
        chart.setVisible(index < std::ssize(trends));
        if (index < std::ssize(trends)) {
            const int cell = index == 0 ? 0 : index + spare;
            m_grid->addWidget(&chart, cell / 2, cell % 2, 1, index == 0 ? 1 + spare : 1);
            chart.setFigure(trendFigure(history, trends[index]));
        }
    }
    showKey();
}

void TrendsPage::showKey() {
    std::vector<Figure> figures(m_trends.size());
    for (std::size_t index = 0; index < figures.size(); ++index) {
        figures[index] = m_charts.at(index)->figure();
    }
    m_key->setText(keyText(figures, themeOf(palette())));
}

void TrendsPage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        showKey();
    }
    QWidget::changeEvent(event);
}

void TrendsPage::awaitSurvey() {
    for (TableView* table : {m_alerts, m_regulars}) {
        table->setEmptyText(tr("Looking for alerts…"));
        table->setTable({});
    }
}

void TrendsPage::showSurvey(const history::SharedHistory& history, const history::PeriodSurvey& survey) {
    m_surveyed = history;
    m_survey = survey;
    m_alerts->setEmptyText(tr("No alert in this period."));
    m_regulars->setEmptyText(tr("No blank in this period."));
    m_alerts->setTable(history::alertsTable(history, survey.alerts));
    m_regulars->setTable(history::regularsTable(history, survey));
}

} // namespace decant::ui
