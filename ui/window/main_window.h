#pragma once

#include "ui/window/routing.h"

#include <QMainWindow>

#include <functional>
#include <vector>

class QTabWidget;

namespace decant::ui {

class Tab;

/// The tabs. It takes files from drops, dialogs and the command line, and hands them to the right tab.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(QWidget* parent = nullptr);

    void open(const QStringList& paths);
    void askForFiles();
    void askForFolder();

    /// Runs the simulated example in these tabs.
    void tryExample(const std::vector<Tab*>& tabs);

    /// Opens the unsaved work that a crash left behind, if there is any.
    void recoverAbandonedWork();

    [[nodiscard]] std::vector<Tab*> tabs() const;
    [[nodiscard]] Tab& tab(Destination destination) const { return *m_tabs.at(destination); }
    [[nodiscard]] Tab& currentTab() const;
    [[nodiscard]] Destination currentDestination() const;
    void showTab(Tab& tab);

    /// Shows the tab that was in front at the last close, or at the first start the one for runs.
    void showLastTab();

Q_SIGNALS:
    /// Another tab is shown, or the state of a tab has changed.
    void stateChanged();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addTab(Tab& tab);
    void openAnalysis(const QString& path, bool recovered);
    void showTitle();

    /// Asks about the unsaved work of each tab from `index` on, and closes the window if the user lets all of it go.
    void confirmClosing(std::size_t index);

    QTabWidget* m_book;
    std::map<Destination, Tab*> m_tabs;
    bool m_mayClose = false;
};

} // namespace decant::ui
