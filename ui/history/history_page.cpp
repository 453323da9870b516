#include "ui/history/history_page.h"

#include "core/history/history_tables.h"
#include "ui/common/frame/headline.h"
#include "ui/common/frame/job_runner.h"
#include "ui/common/look/tone_icon.h"
#include "ui/common/look/widgets.h"
#include "ui/common/tables/table_view.h"
#include "ui/history/query_bar.h"
#include "ui/history/trends_page.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QMenu>
#include <QTabWidget>

#include <algorithm>
#include <map>
#include <utility>

namespace decant::ui {
namespace {

enum HistoryView { RunsView, FindingsView, TrendsView };

constexpr std::size_t mostHitsShown = 50'000;

struct FoundInHistory {
    history::SearchHits found;
    QString remark;
};

} // namespace

HistoryPage::HistoryPage(JobRunner& jobs)
    : m_jobs(&jobs), m_headline(new Headline("historyHeadline")), m_bar(new QueryBar), m_book(new QTabWidget),
      m_runs(new TableView("historyRuns", tr("Runs"))), m_hits(new TableView("historyHits", tr("Findings"))),
      m_frequency(plainLabel()), m_withBackground(new QCheckBox(tr("Include background"))), m_trends(new TrendsPage),
      m_lots(new QMenu(this)) {
    QPushButton* folder = pushButton("changeFolder", tr("Change folder…"));
    QPushButton* train = pushButton("trainFromBlanks", tr("Train from blanks"));
    QPushButton* summary = pushButton("qcSummary", tr("QC summary…"));
    m_lots->setObjectName("lotsToTrainOn");
    train->setMenu(m_lots);
    setKey(*summary, QKeySequence::Print, tr("A PDF of the lot and period that are chosen"));
    for (QPushButton* button : {folder, train, summary}) {
        m_headline->addButton(button);
    }
    m_runs->setEmptyText(tr("No run matches."));
    m_book->setObjectName("historyViews");
    m_book->setDocumentMode(true);
    m_book->addTab(m_runs, tr("Runs"));
    m_book->addTab(makeFindingsPage(), tr("Findings"));
    m_book->addTab(m_trends, tr("Trends"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_headline);
    layout->addWidget(m_bar);
    layout->addWidget(m_book, 1);

    connect(folder, &QPushButton::clicked, this, &HistoryPage::folderRequested);
    connect(summary, &QPushButton::clicked, this, &HistoryPage::summaryRequested);
    connect(m_book, &QTabWidget::currentChanged, this, &HistoryPage::followQuery);
    connect(m_bar, &QueryBar::changed, this, [this] {
        const bool seeksFindings = !query().organism.isEmpty() || !query().patient.isEmpty();
        seeksFindings && m_book->currentIndex() == RunsView ? m_book->setCurrentIndex(FindingsView) : followQuery();
    });
    connect(m_withBackground, &QCheckBox::toggled, this, &HistoryPage::followQuery);
    connect(m_runs, &TableView::rowActivated, this, [this](int row) { m_openRun(row); });
    connect(m_hits, &TableView::rowActivated, this, [this](int row) { m_openHit(row); });
    connect(m_trends, &TrendsPage::organismChosen, m_bar, &QueryBar::askFor);
    connect(m_trends, &TrendsPage::libraryPicked, this, [this](const history::SharedHistory& past, int library) {
        Q_EMIT openRequested(past->pathOf(past->libraries()[library].file), past->libraries()[library].name, {});
    });
}

QWidget* HistoryPage::makeFindingsPage() {
    m_frequency->setObjectName("historyFrequency");
    m_withBackground->setObjectName("includeBackground");
    m_withBackground->setToolTip(tr("Also show the reads that were explained and folded away"));
    m_hits->addControl(m_withBackground);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 6, 0, 0);
    column->addWidget(m_frequency);
    column->addWidget(m_hits, 1);
    return page;
}

void HistoryPage::setHistory(const history::SharedHistory& history, const QString& origin) {
    m_history = history;
    m_origin = origin;
    m_surveyed.reset();
    m_bar->offer(*history);
    // Nothing of a file that is gone stays in a view, and no row points into another history.
    m_runs->setTable({});
    m_hits->setTable({});
    const std::vector<history::PastLibrary>& libraries = history->libraries();
    QStringList unused{"taxid"};
    for (const auto& [key, field] :
         {std::pair("lot", &history::LibraryRecord::lot), std::pair("patient_id", &history::LibraryRecord::patient),
          std::pair("specimen_type", &history::LibraryRecord::specimenType)}) {
        if (std::ranges::all_of(libraries, &QString::isEmpty, field)) {
            unused << key;
        }
    }
    m_runs->setHiddenColumns(unused);
    m_hits->setHiddenColumns(unused);
    offerLots();
    showAnswer();
    followQuery();
}

history::HistoryQuery HistoryPage::query() const {
    return m_bar->query();
}

void HistoryPage::resetQuery() {
    const QSignalBlocker quiet(m_bar);
    m_bar->reset();
    m_surveyed.reset();
}

void HistoryPage::showEvent(QShowEvent* event) {
    followQuery();
    QWidget::showEvent(event);
}

void HistoryPage::showAnswer() {
    const std::vector<history::PastRun>& runs = m_history->runs();
    const auto open = static_cast<int>(std::count_if(runs.begin(), runs.end(), [this](const history::PastRun& run) {
        return history::tallyOf(*m_history, run.libraries).unsignedSamples > 0;
    }));
    if (runs.empty()) {
        m_headline->setAnswer(tr("No runs yet. Save an analysis in this folder, and it appears here"), io::Tone::Plain,
                              m_origin);
    } else if (open == 0) {
        m_headline->setAnswer(tr("%n run(s), all signed", nullptr, static_cast<int>(runs.size())), io::Tone::Good,
                              m_origin);
    } else {
        m_headline->setAnswer(tr("%1 of %n run(s) not fully signed", nullptr, static_cast<int>(runs.size())).arg(open),
                              io::Tone::Caution, m_origin);
    }
}

void HistoryPage::offerLots() {
    std::vector<const history::PastLibrary*> latest;
    std::map<int, int> blanks;
    for (auto library = m_history->libraries().rbegin(); library != m_history->libraries().rend(); ++library) {
        if (library->isBlank() && !library->failed && ++blanks[library->series] == 1) {
            latest.push_back(&*library);
        }
    }
    m_lots->clear();
    for (const history::PastLibrary* blank : latest) {
        const QString name = history::seriesName(*blank);
        m_lots->addAction(plainCaption(tr("%1: %n blank(s)", nullptr, blanks[blank->series]).arg(name)), this,
                          [this, lot = blank->lot, assay = blank->assay] { Q_EMIT trainingRequested(lot, assay); });
    }
    if (latest.empty()) {
        m_lots->addAction(tr("No blanks yet"))->setEnabled(false);
    }
}

void HistoryPage::followQuery() {
    m_bar->setPatientsAsked(m_book->currentIndex() != TrendsView);
    if (!m_history || !isVisible()) {
        return;
    }
    if (m_book->currentIndex() == RunsView) {
        showRuns();
    } else if (m_book->currentIndex() == FindingsView) {
        showFindings();
    } else {
        showTrends();
    }
    survey();
}

void HistoryPage::showRuns() {
    m_jobs->run(
        {tr("Searching…"), "view"},
        [past = m_history, query = query()](const numerics::Progress& progress) {
            std::vector<int> libraries = history::librariesMatching(*past, query);
            if (!query.organism.isEmpty()) {
                libraries.clear();
                for (const history::Sighting& hit :
                     history::search(*past, query, false, history::allSightings, progress).hits) {
                    libraries.push_back(hit.library);
                }
            }
            return history::runsOf(*past, libraries);
        },
        [this, past = m_history](const std::vector<int>& runs) {
            m_runs->setTable(history::runsTable(past, runs));
            m_openRun = [this, past, runs](int row) {
                Q_EMIT openRequested(past->pathOf(past->runs()[runs[row]].file), {}, {});
            };
        });
}

void HistoryPage::showFindings() {
    m_jobs->run(
        {tr("Searching…"), "view"},
        [past = m_history, query = query(), all = m_withBackground->isChecked()](const numerics::Progress& progress) {
            FoundInHistory answer{history::search(*past, query, !all, mostHitsShown, progress)};
            if (!answer.found.complete) {
                answer.remark = tr("These are only the latest hits. Narrow the search to see the rest.");
            } else if (!query.organism.isEmpty()) {
                const history::SearchHits seen =
                    all ? answer.found : history::search(*past, query, false, 20 * mostHitsShown);
                const std::vector<int> libraries = history::librariesMatching(*past, query);
                answer.remark = seen.complete ? history::frequencyOf(*past, libraries, seen.hits).join(' ') : QString();
            }
            return answer;
        },
        [this, past = m_history](const FoundInHistory& answer) {
            m_frequency->setText(answer.remark);
            m_frequency->setHidden(answer.remark.isEmpty());
            m_hits->setEmptyText(m_withBackground->isChecked()
                                     ? tr("Nothing matches.")
                                     : tr("No listed finding matches. Tick Include background to see every read."));
            m_hits->setTable(history::hitsTable(past, answer.found.hits)
                                 .withColumns({"date", "run", "sample", "type", "patient_id", "specimen_type", "taxid",
                                               "name", "reads", "rpm", "answer", "decision", "lot"}));
            m_openHit = [this, past, hits = answer.found.hits](int row) {
                const history::PastLibrary& library = past->libraries()[hits[row].library];
                const int taxon = hits[row].taxon;
                Q_EMIT openRequested(past->pathOf(library.file), library.name,
                                     taxon == history::noOrganism ? io::TaxonName()
                                                                  : io::TaxonName(past->organisms()[taxon]));
            };
        });
}

void HistoryPage::showTrends() {
    m_jobs->run(
        {tr("Searching…"), "view"},
        [past = m_history, query = query()](const numerics::Progress& progress) {
            return history::trendsOf(*past, query, progress);
        },
        [this, past = m_history](const std::vector<history::Trend>& trends) { m_trends->showTrends(past, trends); });
}

// It runs under every view, so that the name of the Trends tab can say that there is something to see there.
void HistoryPage::survey() {
    const history::HistoryQuery period = query().lotAndPeriod();
    if (std::exchange(m_surveyed, period) == period) {
        return;
    }
    const auto showCount = [this](int alerts) {
        m_book->setTabText(TrendsView, alerts == 0 ? tr("Trends") : tr("Trends: %n alert(s)", nullptr, alerts));
        m_book->setTabIcon(TrendsView, alerts == 0 ? QIcon() : toneIcon(io::Tone::Caution));
    };
    showCount(0);
    m_trends->awaitSurvey();
    m_jobs->run(
        {.title = tr("Looking for alerts…"), .lane = "survey", .cancelled = [this] { m_surveyed.reset(); }},
        [past = m_history, period](const numerics::Progress& progress) {
            history::PeriodSurvey found = history::surveyOf(*past, period, progress);
            found.alerts = history::latestOfEachSpell(found.alerts);
            return found;
        },
        [this, past = m_history, showCount](const history::PeriodSurvey& found) {
            if (past == m_history) {
                showCount(static_cast<int>(found.alerts.size()));
                m_trends->showSurvey(past, found);
            }
        });
}

} // namespace decant::ui
