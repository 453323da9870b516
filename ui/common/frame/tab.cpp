#include "ui/common/frame/tab.h"

#include "core/io/files/output_file.h"

#include "ui/common/dialogs/dialogs.h"
#include "ui/common/dialogs/file_dialogs.h"
#include "ui/common/frame/job_bar.h"
#include "ui/common/look/keyboard.h"

#include <QDir>
#include <QScrollArea>
#include <QSplitter>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace decant::ui {

namespace {

/// On a screen that is too small for the pages, they scroll and are not squeezed.
QWidget* scrollingWhenSmall(QWidget* pages) {
    constexpr int leastHeight = 520;
    // A scroll area gives a layout with wrapped text all the height that it would like. A splitter has no layout.
    auto* holder = new QSplitter;
    holder->addWidget(pages);
    holder->setContentsMargins(2, 2, 2, 2); // Room for the focus ring.
    holder->setMinimumHeight(leastHeight);
    auto* scroller = new QScrollArea;
    scroller->setObjectName("pageScroller");
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(holder);
    return scroller;
}

} // namespace

Tab::Tab(const QString& objectName, const Invitation& invitation, QWidget* parent)
    : QWidget(parent), m_problems(new ProblemList), m_dropZone(new DropZone(invitation)), m_pages(new QStackedWidget),
      m_jobBar(new JobBar(m_jobs)) {
    setObjectName(objectName);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 10, 3);
    layout->addWidget(m_problems);
    layout->addWidget(scrollingWhenSmall(m_pages), 1);
    layout->addWidget(m_jobBar);
    showDropZone();
    connect(&m_jobs, &JobRunner::failed, this, [this](const io::Problem& problem) { m_problems->add(problem); });
    connect(this, &Tab::stateChanged, this, [this] {
        if (isModified()) {
            announce({}); // "Saved" and "Exported" are no longer true.
        }
    });
}

void Tab::showPage(QWidget* page) {
    if (m_pages->indexOf(page) < 0) {
        m_pages->addWidget(page);
    }
    if (m_pages->currentWidget() != page) {
        serveExports(*page);
        m_pages->setCurrentWidget(page);
        orderTabStops(*this);
        focusStart(*page);
    }
}

void Tab::announce(const QString& message) {
    m_jobBar->announce(message);
}

void Tab::noteRecovery() {
    m_problems->add(
        {{}, {}, tr("This work was recovered after Decant stopped unexpectedly."), tr("Save it to keep it.")},
        io::Tone::Caution);
}

void Tab::warnOfFailedRecovery(const QString& why) {
    m_problems->add({{}, {}, tr("Unsaved work would not survive a crash."), why}, io::Tone::Caution);
}

void Tab::whenDocumentIsSafe(const std::function<void()>& then) {
    if (m_jobs.isWriting()) {
        m_jobs.afterWriting([this, then] { whenDocumentIsSafe(then); });
        return;
    }
    if (!isModified()) {
        then();
        return;
    }
    askToSave(
        this, tr("The work in %1 is not saved. Save it first?").arg(windowTitle()), [this, then] { save(false, then); },
        then);
}

QStringList Tab::protectedFiles() const {
    QStringList files = inputs();
    for (const Tab* tab : window()->findChildren<Tab*>()) {
        files << tab->inputs();
    }
    return files;
}

void Tab::serveExports(const QWidget& part) {
    for (const ExportAction* action : part.findChildren<ExportAction*>()) {
        connect(action, &ExportAction::requested, this, &Tab::askAndExport, Qt::UniqueConnection);
    }
}

void Tab::askAndExport(const FileExport& file) {
    askSaveFile(this, file.title, file.suggestedName, file.filters, [this, file](const QString& path) {
        writeExport({path}, [write = file.writerTo(path)](const numerics::Progress&) { write(); });
    });
}

void Tab::exportFile(const QString& title, const QString& suggestedName, const QStringList& filters,
                     const std::function<void(const QString& path)>& write) {
    askAndExport(
        {title, suggestedName, filters, [write](const QString& path) { return [write, path] { write(path); }; }});
}

void Tab::exportTables(const QString& suggestedName, const std::vector<io::NamedTable>& tables) {
    askAndExport(tableExport(suggestedName, tables));
}

void Tab::exportFolder(const io::FolderPlan& plan, const FolderWriter& write) {
    askToReplace(this, io::filesAtStake(plan), [this, plan, write] {
        m_jobs.run(
            {.title = tr("Exporting…"), .writes = true},
            [plan, write, kept = protectedFiles() << savedPath()](const numerics::Progress& progress) {
                io::FolderDraft draft(plan, kept);
                const std::vector<io::Problem> remarks = write(draft, progress);
                draft.commit();
                return remarks;
            },
            [this, folder = plan.folder](const std::vector<io::Problem>& remarks) {
                m_problems->add(remarks, io::Tone::Caution);
                announce(tr("Exported to %1").arg(QDir::toNativeSeparators(folder)));
            });
    });
}

void Tab::writeExport(const QStringList& paths, const std::function<void(const numerics::Progress&)>& write) {
    m_jobs.run(
        {.title = tr("Exporting…"), .writes = true},
        [paths, write, kept = protectedFiles() << savedPath()](const numerics::Progress& progress) {
            io::protectInputs(paths, kept);
            write(progress);
        },
        [this, paths] {
            const QString first = QDir::toNativeSeparators(paths.value(0));
            announce(
                paths.size() == 1
                    ? tr("Exported %1").arg(first)
                    : tr("Exported %1 and %n more file(s)", nullptr, static_cast<int>(paths.size()) - 1).arg(first));
        });
}

} // namespace decant::ui
