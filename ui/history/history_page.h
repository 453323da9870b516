#pragma once

#include "core/history/alerts.h"

#include <QWidget>

#include <functional>

class QCheckBox;
class QLabel;
class QMenu;
class QTabWidget;

namespace decant::ui {

class Headline;
class JobRunner;
class QueryBar;
class TableView;
class TrendsPage;

/// A history's runs, findings and trends under one search.
class HistoryPage : public QWidget {
    Q_OBJECT

public:
    explicit HistoryPage(JobRunner& jobs);

    /// `origin` says whose it is.
    void setHistory(const history::SharedHistory& history, const QString& origin);
    [[nodiscard]] const history::SharedHistory& history() const { return m_history; }

    [[nodiscard]] history::HistoryQuery query() const;
    void resetQuery();

Q_SIGNALS:
    /// `sample` and `taxon` may be empty.
    void openRequested(const QString& path, const QString& sample, const decant::io::TaxonName& taxon);
    void trainingRequested(const QString& lot, const QString& assay);
    void summaryRequested();
    void folderRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] QWidget* makeFindingsPage();
    void followQuery();
    void showAnswer();
    void showRuns();
    void showFindings();
    void showTrends();
    void survey();
    void offerLots();

    JobRunner* m_jobs;
    Headline* m_headline;
    QueryBar* m_bar;
    QTabWidget* m_book;
    TableView* m_runs;
    TableView* m_hits;
    QLabel* m_frequency;
    QCheckBox* m_withBackground;
    TrendsPage* m_trends;
    QMenu* m_lots;
    history::SharedHistory m_history;
    QString m_origin;
    std::optional<history::HistoryQuery> m_surveyed;
    std::function<void(int row)> m_openRun;
    std::function<void(int row)> m_openHit;
};

} // namespace decant::ui
