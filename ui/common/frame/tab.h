#pragma once

#include "core/io/output/folder_draft.h"
#include "ui/common/dialogs/export_action.h"
#include "ui/common/frame/drop_zone.h"
#include "ui/common/frame/job_runner.h"
#include "ui/common/frame/problem_list.h"
#include "ui/common/frame/settings_page.h"

#include <QUndoStack>
#include <QWidget>

class QStackedWidget;

namespace decant::ui {

class JobBar;

/// The frame of a tab: problems at the top, the drop zone or a page of results, and the job bar at the foot.
/// Its windowTitle is its label. The window's menus act on the current tab through this interface.
class Tab : public QWidget {
    Q_OBJECT

public:
    Tab(const QString& objectName, const Invitation& invitation, QWidget* parent = nullptr);

    /// Takes files and folders that the window found to belong here.
    virtual void open(const QStringList& paths) = 0;

    /// Runs the simulated example, whose files example::writeExample has put in `folder`.
    virtual void openExample(const QString& folder) = 0;

    /// Returns to the drop zone, without asking.
    virtual void clear() = 0;

    [[nodiscard]] virtual QUndoStack* undoStack() = 0;

    /// Whether there is something to save, and whether closing now would lose work.
    [[nodiscard]] virtual bool canSave() const = 0;
    [[nodiscard]] virtual bool isModified() const = 0;

    /// The file that Save writes to; empty before the first save.
    [[nodiscard]] virtual QString savedPath() const = 0;

    /// Saves, asking for a name if `askName` or if there is none yet. Calls `then`, if given, after a success only.
    virtual void save(bool askName, const std::function<void()>& then) = 0;

    /// The files that the shown results came from. No export replaces them.
    [[nodiscard]] virtual QStringList inputs() const = 0;

    /// A new page for the settings dialog, if the tab has settings.
    [[nodiscard]] virtual SettingsPage settingsPage() { return {}; }

    /// Calls `then` once nothing would be lost: at once, after a save, or when the user agrees to discard.
    /// It first waits for exports under way. If one fails, its error stays on screen and `then` is not called.
    virtual void whenSafeToDiscard(const std::function<void()>& then) { whenDocumentIsSafe(then); }

    /// Whether whenSafeToDiscard would ask. A tab may hold more than what Save writes.
    [[nodiscard]] virtual bool hasUnsavedWork() const { return isModified(); }

    /// Asks for a file name, refuses any tab's input, and runs `write(path)` on a worker thread.
    void exportFile(const QString& title, const QString& suggestedName, const QStringList& filters,
                    const std::function<void(const QString& path)>& write);

    /// Writes a folder's files on a worker thread, and returns what the user should know of them.
    using FolderWriter = std::function<std::vector<io::Problem>(io::FolderDraft&, const numerics::Progress&)>;

    /// Replaces a set of files whole. It asks before any is replaced or removed.
    void exportFolder(const io::FolderPlan& plan, const FolderWriter& write);

    /// Carries out the exports of the tables and plots within `part`. Pages are served when they are shown, so this
    /// is for dialogs.
    void serveExports(const QWidget& part);

    /// The last step of exportFile, for places that the user has agreed to.
    void writeExport(const QStringList& paths, const std::function<void(const numerics::Progress&)>& write);

    /// Exports tables as xlsx or JSON, or the first of them as TSV. Their cells are read on a worker thread.
    void exportTables(const QString& suggestedName, const std::vector<io::NamedTable>& tables);

    /// Says at the foot of the tab what was just done.
    void announce(const QString& message);

    void warnOfFailedRecovery(const QString& why);

    [[nodiscard]] JobRunner& jobs() { return m_jobs; }
    [[nodiscard]] ProblemList& problems() const { return *m_problems; }
    [[nodiscard]] DropZone& dropZone() const { return *m_dropZone; }

    /// The inputs of every tab of the window.
    [[nodiscard]] QStringList protectedFiles() const;

Q_SIGNALS:
    /// canSave, isModified or savedPath may have changed.
    void stateChanged();

    /// A model or analysis was opened or saved, and belongs among the recent files.
    void fileUsed(const QString& path);

    /// These files were opened here, but the user says that they are a run to filter.
    void runHandedOver(const QStringList& paths);

    /// The user asked for a PDF. `sample` is empty for the whole model, run or plate.
    void reportRequested(const QString& sample);

protected:
    /// whenSafeToDiscard, for what Save writes alone.
    void whenDocumentIsSafe(const std::function<void()>& then);

    /// Shows `page` instead of the drop zone or the last page. The tab owns it from the first call.
    void showPage(QWidget* page);
    void showDropZone() { showPage(m_dropZone); }

    /// Says that what is shown is the copy of unsaved work that a crash left.
    void noteRecovery();

private:
    void askAndExport(const FileExport& file);

    JobRunner m_jobs;
    ProblemList* m_problems;
    DropZone* m_dropZone;
    QStackedWidget* m_pages;
    JobBar* m_jobBar;
};

} // namespace decant::ui
