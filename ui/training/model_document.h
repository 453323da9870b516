#pragma once

#include "core/io/files/source_file.h"
#include "ui/common/frame/recovery.h"
#include "ui/figures/background/model_figures.h"

#include <QUndoStack>

namespace decant::ui {

/// The open model: its file, and the refits that can be undone.
class ModelDocument : public QObject {
    Q_OBJECT

public:
    explicit ModelDocument(QObject* parent = nullptr);
    ~ModelDocument() override { m_undoStack.disconnect(this); }

    /// Takes another model, or none, with nothing to undo. `needsSaving` is for one that is in no file yet.
    void reset(SharedModel model = {}, const io::SourceFile& file = {}, bool needsSaving = false);

    /// Takes the copy of unsaved work at `path`. It stays unsaved.
    void recover(SharedModel model, const QString& path);

    /// Takes a refit of the model as one step of undo, under the name `text`.
    void takeRefit(const QString& text, SharedModel refitted);

    /// Notes that `source`, named as in `saved`, was written to `file`.
    void markSaved(const SharedModel& source, const SharedModel& saved, const io::SourceFile& file);

    [[nodiscard]] const SharedModel& model() const { return m_model; }

    /// The model's file as it was when last opened or saved; empty before that.
    [[nodiscard]] const io::SourceFile& file() const { return m_file; }
    [[nodiscard]] bool isModified() const { return m_model && (m_needsSaving || !m_undoStack.isClean()); }
    [[nodiscard]] QUndoStack& undoStack() { return m_undoStack; }

Q_SIGNALS:
    /// `sameSeries` is false when another model has been opened or trained.
    void modelChanged(bool sameSeries);
    void stateChanged();
    void recoveryFailed(const QString& message);

private:
    class Refit;

    void updateRecovery();

    SharedModel m_model;
    io::SourceFile m_file;
    bool m_needsSaving = false;
    QUndoStack m_undoStack;
    Recovery m_recovery;
};

} // namespace decant::ui
