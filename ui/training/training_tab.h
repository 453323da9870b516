#pragma once

#include "ui/common/frame/tab.h"
#include "ui/training/model_document.h"
#include "ui/training/training_drop.h"

namespace decant::ui {

class ImportPreview;
class ModelPage;
class TrainingOptionsForm;

/// From a dilution series, through the import preview, to a saved model.
class TrainingTab : public Tab {
    Q_OBJECT

public:
    explicit TrainingTab(QWidget* parent = nullptr);

    /// The model that is shown; null if there is none.
    [[nodiscard]] SharedModel model() const { return m_document.model(); }

    /// Opens the copy of an unsaved model that a crash left.
    void recover(const QString& path);

    /// Trains on libraries that come from no dropped file, in place of what is open.
    void trainOn(const std::shared_ptr<const io::Cohort>& libraries);

    void open(const QStringList& paths) override;
    void openExample(const QString& folder) override;
    void clear() override;
    [[nodiscard]] QUndoStack* undoStack() override { return &m_document.undoStack(); }
    [[nodiscard]] bool canSave() const override { return model() != nullptr; }
    [[nodiscard]] bool isModified() const override { return m_document.isModified(); }
    [[nodiscard]] QString savedPath() const override { return m_document.file().path; }
    void save(bool askName, const std::function<void()>& then) override;
    [[nodiscard]] QStringList inputs() const override;

private:
    void connectPage();
    void take(const TrainingDrop& drop);
    void handOverRun();
    void openModel(const QString& path, const QString& comparedPath);
    void compareWith(const QString& path);
    void checkDepths(const QStringList& depths, const QStringList& lengths, const QString& chosen);

    void train(const std::shared_ptr<const io::Cohort>& series);
    void refit(const QString& text, const std::function<void(background::TrainingOptions&)>& change);
    void askToLeaveOut(const QString& library);
    void showModel(bool sameSeries);
    void saveTo(const QString& path, const background::ModelIdentity& identity, bool filtersNextRuns,
                const std::function<void()>& then);

    ModelDocument m_document;
    ImportPreview* m_preview;
    TrainingOptionsForm* m_options;
    ModelPage* m_page;
    QHash<QString, QString> m_depthFiles; ///< By taxon key.
    TrainingDrop m_depthsForNextModel;    ///< The drop that the next model comes from, which may hold depth files too.
    QStringList m_lengthFiles;
    bool m_example = false;
};

} // namespace decant::ui
