#include "ui/history/history_tab.h"

#include "core/history/index_file.h"
#include "core/history/indexing.h"
#include "core/history/past_background.h"
#include "core/history/simulated_history.h"
#include "ui/common/dialogs/dialogs.h"
#include "ui/common/dialogs/file_dialogs.h"
#include "ui/common/look/widgets.h"
#include "ui/history/history_page.h"
#include "ui/report/letterhead.h"
#include "ui/report/qc_summary.h"
#include "ui/report/report_files.h"

#include <QDir>
#include <QFormLayout>
#include <QLineEdit>

namespace decant::ui {

HistoryTab::HistoryTab(QWidget* parent)
    : Tab("history",
          {tr("Choose the laboratory’s folder"),
           tr("The folder in which you keep models and analyses, on this computer or a shared drive. Decant then shows "
              "your runs, what you have seen before, and how the blanks are trending."),
           tr("A new run finds the model and the recent blanks of its lot there. Decant changes nothing in the folder "
              "but what you save."),
           tr("Choose the folder…")},
          parent),
      m_page(new HistoryPage(jobs())), m_reading(plainLabel(tr("Reading the laboratory’s folder…"), TextRole::Title)) {
    m_reading->setAlignment(Qt::AlignCenter);
    setWindowTitle(tr("History"));
    showPage(m_reading);
    showPage(m_page);
    showDropZone();
    connect(m_page, &HistoryPage::openRequested, this, &HistoryTab::openRequested);
    connect(m_page, &HistoryPage::trainingRequested, this, &HistoryTab::gatherBlanks);
    connect(m_page, &HistoryPage::summaryRequested, this, &HistoryTab::exportSummary);
    connect(m_page, &HistoryPage::folderRequested, this, [this] {
        askFolder(this, tr("Choose the laboratory’s folder"), [this](const QString& folder) { useFolder(folder); });
    });
    // A network share tells nobody of what other computers write to it.
    constexpr int pollInterval = 30'000;
    connect(&m_poll, &QTimer::timeout, this, &HistoryTab::refreshIfIdle);
    m_poll.start(pollInterval);
    refresh();
}

history::SharedHistory HistoryTab::historyFor(const QString& path) const {
    return m_example && path.startsWith(m_example->folder() + '/') ? m_example : m_laboratory;
}

void HistoryTab::refreshIfIdle() {
    if (!jobs().isBusy()) {
        refresh();
    }
}

void HistoryTab::showEvent(QShowEvent* event) {
    refreshIfIdle();
    Tab::showEvent(event);
}

void HistoryTab::refresh() {
    const QString folder = laboratoryFolder();
    if (folder.isEmpty()) {
        return;
    }
    const auto failed = [this](const io::Problem& problem) {
        adoptHistory({});
        showHistory();
        problems().add(problem);
    };
    if (!m_laboratory && !m_example && problems().isHidden()) {
        showPage(m_reading);
    }
    jobs().run(
        {tr("Reading the laboratory’s folder…"), "index", failed, [this] { showHistory(); }},
        [folder, known = m_laboratory](const numerics::Progress& progress) {
            return history::readHistory(folder, known, progress);
        },
        [this](const history::SharedHistory& history) { adoptHistory(history); });
}

void HistoryTab::adoptHistory(const history::SharedHistory& history) {
    if (std::exchange(m_laboratory, history) != history) {
        showHistory();
        Q_EMIT historyChanged();
    }
}

void HistoryTab::showHistory() {
    const history::SharedHistory& shown = m_example ? m_example : m_laboratory;
    problems().clear();
    if (!shown) {
        showDropZone();
        return;
    }
    for (io::Problem problem : shown->problems()) {
        // Many files are called run.decant, so each is named with its subfolder.
        problem.file = QDir::toNativeSeparators(QDir(shown->folder()).relativeFilePath(problem.file));
        problems().add({{}, {}, problem.text()}, io::Tone::Caution);
    }
    if (shown != m_page->history()) {
        m_page->setHistory(shown, m_example ? tr("Simulated example. File > Close returns to your own history.")
                                            : QDir::toNativeSeparators(shown->folder()));
    }
    showPage(m_page);
}

void HistoryTab::open(const QStringList& paths) {
    const QString folder = paths.value(0);
    if (!m_laboratory) {
        useFolder(folder);
        return;
    }
    askToConfirm(this, tr("Laboratory’s folder"),
                 tr("Use %1 as the laboratory’s folder from now on?").arg(QDir::toNativeSeparators(folder)),
                 tr("Use this folder"), [this, folder] { useFolder(folder); });
}

void HistoryTab::useFolder(const QString& folder) {
    const QString earlier = laboratoryFolder();
    setLaboratoryFolder(folder.isEmpty() ? folder : QDir(folder).absolutePath());
    clear();
    if (!earlier.isEmpty() && earlier != laboratoryFolder()) {
        history::forgetFolder(earlier);
        adoptHistory({});
    }
    refresh();
}

void HistoryTab::openExample(const QString& folder) {
    jobs().run(
        {tr("Simulating the example…"), "example"},
        [months = QDir(folder).filePath("history")](const numerics::Progress& progress) {
            history::writeSimulatedHistory(months, {}, progress.part(0.8));
            return history::readHistory(months, {}, progress.part(0.2));
        },
        [this](const history::SharedHistory& history) {
            m_example = history;
            showHistory();
        });
}

void HistoryTab::clear() {
    jobs().abandon();
    m_example.reset();
    m_page->resetQuery();
    showDropZone();
    showHistory();
}

void HistoryTab::gatherBlanks(const QString& lot, const QString& assay) {
    jobs().run(
        {tr("Gathering the blanks…"), "blanks"},
        [past = m_page->history(), lot, assay](const numerics::Progress& progress) {
            return std::make_shared<const io::Cohort>(history::blanksOfLot(*past, lot, assay, progress));
        },
        [this](const std::shared_ptr<const io::Cohort>& blanks) { Q_EMIT blanksGathered(blanks); });
}

void HistoryTab::exportSummary() {
    const auto make = [past = m_page->history(), query = m_page->query(), letterhead = storedLetterhead()](
                          const numerics::Progress& progress) { return qcSummary(past, query, letterhead, progress); };
    askSaveFile(this, tr("Export the QC summary"), tr("QC summary"), {tr("PDF document (*.pdf)")},
                [this, make](const QString& path) {
                    writeExport({path}, [path, make](const numerics::Progress& progress) {
                        writeReport({path, make}, progress);
                    });
                });
}

SettingsPage HistoryTab::settingsPage() {
    auto* page = new QWidget;
    auto* folder = new QLineEdit(QDir::toNativeSeparators(laboratoryFolder()));
    folder->setObjectName("laboratoryFolder");
    folder->setClearButtonEnabled(true);
    auto* form = new QFormLayout(page);
    form->addRow(tr("Laboratory’s folder"), folder);
    form->addRow(plainLabel(tr("Empty it to work without a history. That deletes the index, and none of your files."),
                            TextRole::Note));
    return {page, [this, folder] {
                if (const QString typed = QDir::fromNativeSeparators(folder->text().trimmed());
                    typed != laboratoryFolder()) {
                    useFolder(typed);
                }
            }};
}

} // namespace decant::ui
