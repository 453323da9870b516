#pragma once

#include <QKeySequence>
#include <QObject>

#include <functional>

class QAction;
class QMenu;
class QUndoGroup;

namespace decant::ui {

class AnalysisTab;
class MainWindow;

/// The window's menu bar, which acts on the current tab.
class Menus : public QObject {
    Q_OBJECT

public:
    explicit Menus(MainWindow& window);

private:
    void addFileMenu();
    void addEditMenu();
    void addActionsMenu();
    void addReviewMenu();
    void addViewMenu();
    void addHelpMenu();
    QAction* add(QMenu* menu, const QString& objectName, const QString& text, const QKeySequence& shortcut,
                 const std::function<void()>& act);

    void listRecentFiles(QMenu* menu);
    void focusSearch();
    void showAbout();
    void refresh();

    /// The current tab, if it is one with a review.
    [[nodiscard]] AnalysisTab* reviewedTab() const;

    MainWindow& m_window;
    QUndoGroup* m_undoStacks;
    QList<QAction*> m_needResults;
    QList<QAction*> m_needReview;
};

} // namespace decant::ui
