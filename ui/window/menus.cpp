#include "ui/window/menus.h"

#include "core/io/version.h"
#include "ui/common/frame/analysis_tab.h"
#include "ui/common/frame/recent_files.h"
#include "ui/common/look/keyboard.h"
#include "ui/common/look/widgets.h"
#include "ui/common/tables/table_view.h"
#include "ui/window/main_window.h"
#include "ui/window/manual_viewer.h"
#include "ui/window/preferences.h"

#include <QApplication>
#include <QCheckBox>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>
#include <QUndoGroup>

namespace decant::ui {

Menus::Menus(MainWindow& window) : QObject(&window), m_window(window), m_undoStacks(new QUndoGroup(this)) {
    addFileMenu();
    addEditMenu();
    addActionsMenu();
    addReviewMenu();
    addViewMenu();
    addHelpMenu();
    connect(&window, &MainWindow::stateChanged, this, &Menus::refresh);
    refresh();
}

QAction* Menus::add(QMenu* menu, const QString& objectName, const QString& text, const QKeySequence& shortcut,
                    const std::function<void()>& act) {
    QAction* action = menu->addAction(text, shortcut, this, act);
    action->setObjectName(objectName);
    return action;
}

void Menus::addFileMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&File"));
    add(menu, "actionOpen", tr("&Open…"), QKeySequence::Open, [this] { m_window.askForFiles(); });
    add(menu, "actionOpenFolder", tr("Open &folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O,
        [this] { m_window.askForFolder(); });
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(recent); });
    add(menu, "actionExample", tr("Try the e&xample"), {}, [this] { m_window.tryExample({&m_window.currentTab()}); });
    menu->addSeparator();
    m_needResults << add(menu, "actionSave", tr("&Save"), QKeySequence::Save,
                         [this] { m_window.currentTab().save(false, {}); })
                  << add(menu, "actionSaveAs", tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                         [this] { m_window.currentTab().save(true, {}); })
                  << add(menu, "actionReport", tr("Export &PDF report…"), QKeySequence::Print,
                         [this] { Q_EMIT m_window.currentTab().reportRequested({}); });
    menu->addSeparator();
    add(menu, "actionClose", tr("&Close"), Qt::CTRL | Qt::Key_W, [this] {
        Tab& tab = m_window.currentTab();
        tab.whenSafeToDiscard([&tab] { tab.clear(); });
    });
    add(menu, "actionQuit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] {
        m_window.close();
    })->setMenuRole(QAction::QuitRole);
}

void Menus::addEditMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Edit"));
    for (Tab* tab : m_window.tabs()) {
        m_undoStacks->addStack(tab->undoStack());
    }
    QAction* undo = m_undoStacks->createUndoAction(this, tr("&Undo"));
    undo->setObjectName("actionUndo");
    undo->setShortcuts(QKeySequence::Undo);
    QAction* redo = m_undoStacks->createRedoAction(this, tr("&Redo"));
    redo->setObjectName("actionRedo");
    redo->setShortcuts(QKeySequence::Redo);
    menu->addActions({undo, redo});
    menu->addSeparator();
    add(menu, "actionFind", tr("&Find in table"), QKeySequence::Find, [this] { focusSearch(); });
    menu->addSeparator();
    add(menu, "actionSettings", tr("&Settings…"), Qt::CTRL | Qt::Key_Comma, [this] {
        showSettings(&m_window, m_window.tabs());
    })->setMenuRole(QAction::PreferencesRole);
}

/// The buttons of the page that is shown, with their keys.
void Menus::addActionsMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Actions"));
    menu->addAction(QString()); // macOS does not show a menu that is empty.
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (QWidget* stop : usableTabStops(m_window.currentTab())) {
            auto* push = qobject_cast<QPushButton*>(stop);
            auto* button = push != nullptr ? push : static_cast<QAbstractButton*>(qobject_cast<QCheckBox*>(stop));
            if (push != nullptr && push->menu() != nullptr) {
                menu->addMenu(push->menu())->setText(push->text());
            } else if (button != nullptr) {
                QAction* action =
                    menu->addAction(button->text() + '\t' + keyOf(*button).toString(QKeySequence::NativeText), button,
                                    &QAbstractButton::click);
                action->setCheckable(button->isCheckable());
                action->setChecked(button->isChecked());
            }
        }
    });
}

void Menus::addReviewMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Review"));
    m_needReview << add(menu, "actionSignOff", tr("&Sign off…"), Qt::CTRL | Qt::Key_G,
                        [this] { reviewedTab()->askToSignOff(); })
                 << add(menu, "actionAuditTrail", tr("&Audit trail"), Qt::CTRL | Qt::Key_T,
                        [this] { reviewedTab()->showAuditTrail(); });
}

void Menus::addViewMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&View"));
    int key = Qt::Key_1;
    for (Tab* tab : m_window.tabs()) {
        add(menu, {}, tab->windowTitle(), Qt::CTRL | static_cast<Qt::Key>(key++),
            [this, tab] { m_window.showTab(*tab); });
    }
    menu->addSeparator();
    add(menu, "actionNextPane", tr("&Next table or plot"), Qt::Key_F6,
        [this] { focusNextPane(m_window.currentTab(), true); });
    add(menu, "actionPreviousPane", tr("&Previous table or plot"), Qt::SHIFT | Qt::Key_F6,
        [this] { focusNextPane(m_window.currentTab(), false); });
}

void Menus::addHelpMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Help"));
    add(menu, "actionHelp", tr("&Help for this tab"), QKeySequence::HelpContents, [this] {
        const QStringList pages{"model-training.md", "run-filtering.md", "single-cell-inspection.md", "history.md"};
        showManual(&m_window, pages[static_cast<int>(m_window.currentDestination())]);
    });
    add(menu, "actionManual", tr("&Manual"), {}, [this] { showManual(&m_window, "README.md"); });
    add(menu, "actionAbout", tr("&About Decant"), {}, [this] { showAbout(); })->setMenuRole(QAction::AboutRole);
}

void Menus::listRecentFiles(QMenu* menu) {
    menu->clear();
    for (const QString& path : recentFiles()) {
        menu->addAction(plainCaption(QDir::toNativeSeparators(path)), this, [this, path] { m_window.open({path}); });
    }
    menu->setEnabled(!menu->isEmpty());
}

void Menus::focusSearch() {
    QList<TableView*> tables = m_window.currentTab().findChildren<TableView*>();
    tables.removeIf([](const TableView* table) { return !table->isVisible(); });
    const auto focused = std::find_if(tables.begin(), tables.end(), [](const TableView* table) {
        return table->isAncestorOf(QApplication::focusWidget());
    });
    if (!tables.isEmpty()) {
        (focused != tables.end() ? *focused : tables.front())->focusSearch();
    }
}

void Menus::showAbout() {
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("About Decant"), "Decant " + io::programVersion(),
                                QMessageBox::Close, &m_window);
    box->setIconPixmap(m_window.windowIcon().pixmap(64));
    box->setInformativeText(tr("Tells real sequencing results from contamination. Nothing leaves this computer.\n\n"
                               "Each laboratory must validate the methods for its own use.\n\n"
                               "Free software under the GNU General Public License, version 3, with no warranty."));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

AnalysisTab* Menus::reviewedTab() const {
    return qobject_cast<AnalysisTab*>(&m_window.currentTab());
}

void Menus::refresh() {
    Tab& tab = m_window.currentTab();
    m_undoStacks->setActiveStack(tab.undoStack());
    for (QAction* action : std::as_const(m_needResults)) {
        action->setEnabled(tab.canSave());
    }
    for (QAction* action : std::as_const(m_needReview)) {
        action->setEnabled(tab.canSave() && reviewedTab() != nullptr);
    }
}

} // namespace decant::ui
