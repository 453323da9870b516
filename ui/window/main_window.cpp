#include "ui/window/main_window.h"

#include "core/background/model/model_file.h"
#include "core/example/example.h"
#include "ui/common/dialogs/file_dialogs.h"
#include "ui/common/frame/analysis_tab.h"
#include "ui/common/frame/recent_files.h"
#include "ui/common/look/keyboard.h"
#include "ui/filtering/validation_page.h"
#include "ui/training/training_tab.h"
#include "ui/window/history_links.h"
#include "ui/window/menus.h"
#include "ui/window/tabs.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>
#include <QTabWidget>
#include <QTimer>

namespace decant::ui {
namespace {

QStringList localPaths(const QMimeData& dropped) {
    QStringList paths;
    for (const QUrl& url : dropped.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(QWidget* parent) : QMainWindow(parent), m_book(new QTabWidget), m_tabs(makeTabs()) {
    setWindowIcon(QIcon(":/resources/icons/decant.png"));
    setAcceptDrops(true);
    m_book->setObjectName("tabs");
    setCentralWidget(m_book);
    for (Tab* tab : tabs()) {
        addTab(*tab);
    }
    linkHistory(*this);
    const QSettings settings;
    constexpr int titleBarHeight = 30;
    resize(QSize(1366, 720).boundedTo(screen()->availableSize() - QSize(0, titleBarHeight)));
    restoreGeometry(settings.value("layout/window").toByteArray());
    connect(m_book, &QTabWidget::currentChanged, this, &MainWindow::stateChanged);
    connect(this, &MainWindow::stateChanged, this, &MainWindow::showTitle);
    new Menus(*this);
    supportKeyboard(*this);
    showTitle();
}

void MainWindow::addTab(Tab& tab) {
    m_book->addTab(&tab, tab.windowTitle());
    connect(&tab, &Tab::stateChanged, this, &MainWindow::stateChanged);
    connect(&tab, &Tab::runHandedOver, this, [this](const QStringList& paths) {
        showTab(this->tab(Destination::Filtering));
        currentTab().open(paths);
    });
    connect(&tab, &Tab::fileUsed, this, &rememberFile);
    connect(&tab.dropZone(), &DropZone::openFilesRequested, this, &MainWindow::askForFiles);
    connect(&tab.dropZone(), &DropZone::openFolderRequested, this, &MainWindow::askForFolder);
    connect(&tab.dropZone(), &DropZone::exampleRequested, this, [this, &tab] { tryExample({&tab}); });
}

std::vector<Tab*> MainWindow::tabs() const {
    std::vector<Tab*> all;
    for (const auto& [destination, tab] : m_tabs) {
        all.push_back(tab);
    }
    return all;
}

Destination MainWindow::currentDestination() const {
    return std::next(m_tabs.begin(), m_book->currentIndex())->first;
}

Tab& MainWindow::currentTab() const {
    return tab(currentDestination());
}

void MainWindow::showTab(Tab& tab) {
    if (m_book->currentWidget() != &tab) {
        m_book->setCurrentWidget(&tab);
        focusStart(tab);
    }
}

void MainWindow::showLastTab() {
    const int filtering = m_book->indexOf(&tab(Destination::Filtering));
    m_book->setCurrentIndex(QSettings().value("layout/tab", filtering).toInt());
}

void MainWindow::showTitle() {
    const QString file = QFileInfo(currentTab().savedPath()).fileName();
    setWindowTitle(file.isEmpty() ? "Decant[*]" : file + "[*] – Decant");
    setWindowModified(currentTab().isModified());
}

// These jobs only borrow the current tab's progress bar, so they outlast that tab being cleared for other files.
void MainWindow::open(const QStringList& paths) {
    currentTab().jobs().run(
        {.title = tr("Looking at the files…"), .mustFinish = true},
        [paths, current = currentDestination()](const numerics::Progress&) { return route(paths, current); },
        [this](const Routes& routes) {
            for (const auto& [destination, files] : routes.files) {
                showTab(tab(destination));
                tab(destination).open(files);
            }
            for (const QString& path : routes.analyses) {
                openAnalysis(path, false);
            }
        });
}

void MainWindow::openAnalysis(const QString& path, bool recovered) {
    currentTab().jobs().run(
        // Like a job that writes, it can be cancelled, and is not dropped when a model from the same drop clears the
        // tab.
        {.title = tr("Opening the analysis…"), .mustFinish = recovered, .writes = true},
        [path](const numerics::Progress& progress) { return review::readAnalysis(path, progress); },
        [this, path, recovered](const review::AnalysisFile& analysis) {
            const bool isRun = analysis.kind == review::AnalysisKind::Run;
            auto& target = static_cast<AnalysisTab&>(tab(isRun ? Destination::Filtering : Destination::SingleCell));
            showTab(target);
            target.openAnalysis(analysis, path, recovered);
        });
}

void MainWindow::recoverAbandonedWork() {
    for (const QString& path : Recovery::abandoned(review::analysisSuffix)) {
        openAnalysis(path, true);
    }
    if (const QStringList models = Recovery::abandoned(background::modelSuffix); !models.isEmpty()) {
        auto& training = static_cast<TrainingTab&>(tab(Destination::Training));
        showTab(training);
        training.recover(models.front());
    }
    if (const QStringList dossiers = Recovery::abandoned(validation::dossierSuffix); !dossiers.isEmpty()) {
        showTab(tab(Destination::Filtering));
        showDossier(currentTab()).recover(dossiers.front());
    }
}

void MainWindow::askForFiles() {
    askOpenFiles(this, tr("Open"), {}, [this](const QStringList& paths) { open(paths); });
}

void MainWindow::askForFolder() {
    askFolder(this, tr("Open folder"), [this](const QString& path) { open({path}); });
}

void MainWindow::tryExample(const std::vector<Tab*>& tabs) {
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/example";
    currentTab().jobs().run(
        {tr("Simulating the example…"), "example"},
        [folder](const numerics::Progress&) { example::writeExample(folder); },
        [folder, tabs] {
            for (Tab* tab : tabs) {
                tab->whenSafeToDiscard([tab, folder] {
                    tab->clear();
                    tab->openExample(folder);
                });
            }
        });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localPaths(*event->mimeData()).isEmpty()) {
        // Never a move, after which the file manager would delete the files.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    open(localPaths(*event->mimeData()));
}

void MainWindow::confirmClosing(std::size_t index) {
    if (index == m_tabs.size()) {
        m_mayClose = true;
        QTimer::singleShot(0, this, &QWidget::close);
        return;
    }
    Tab& next = *tabs().at(index);
    if (next.hasUnsavedWork() || next.jobs().isWriting()) {
        showTab(next);
    }
    next.whenSafeToDiscard([this, index] { confirmClosing(index + 1); });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const std::vector<Tab*> all = tabs();
    const auto holdsUp = [](Tab* tab) { return tab->hasUnsavedWork() || tab->jobs().isWriting(); };
    if (!std::exchange(m_mayClose, false) && std::any_of(all.begin(), all.end(), holdsUp)) {
        event->ignore();
        confirmClosing(0);
        return;
    }
    QSettings settings;
    settings.setValue("layout/window", saveGeometry());
    settings.setValue("layout/tab", m_book->currentIndex());
    for (Tab* tab : all) {
        tab->clear();
    }
}

} // namespace decant::ui
