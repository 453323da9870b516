#pragma once

#include "core/history/history.h"
#include "ui/common/frame/tab.h"

#include <QTimer>

class QLabel;

namespace decant::ui {

class HistoryPage;

/// Follows the laboratory's folder, and shows its history or the example's.
class HistoryTab : public Tab {
    Q_OBJECT

public:
    explicit HistoryTab(QWidget* parent = nullptr);

    /// The history that an analysis at `path` belongs in: the example's or else the laboratory's. May be null.
    [[nodiscard]] history::SharedHistory historyFor(const QString& path) const;

    /// Reads what has changed in the folder. This happens by itself too.
    void refresh();

    /// Makes a folder the laboratory's.
    void open(const QStringList& paths) override;
    void openExample(const QString& folder) override;
    void clear() override;
    [[nodiscard]] QUndoStack* undoStack() override { return &m_nothingToUndo; }
    [[nodiscard]] bool canSave() const override { return false; }
    [[nodiscard]] bool isModified() const override { return false; }
    [[nodiscard]] QString savedPath() const override { return {}; }
    void save(bool, const std::function<void()>&) override {}
    [[nodiscard]] QStringList inputs() const override { return {}; }
    [[nodiscard]] SettingsPage settingsPage() override;

Q_SIGNALS:
    void historyChanged();

    /// `sample` and `taxon` may be empty.
    void openRequested(const QString& path, const QString& sample, const decant::io::TaxonName& taxon);

    void blanksGathered(const std::shared_ptr<const decant::io::Cohort>& blanks);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refreshIfIdle();
    void useFolder(const QString& folder);
    void adoptHistory(const history::SharedHistory& history);
    void showHistory();
    void gatherBlanks(const QString& lot, const QString& assay);
    void exportSummary();

    HistoryPage* m_page;
    QLabel* m_reading;
    history::SharedHistory m_laboratory;
    history::SharedHistory m_example;
    QUndoStack m_nothingToUndo;
    QTimer m_poll;
};

} // namespace decant::ui
