#pragma once

#include "ui/training/model_figures.h"

#include <QUndoStack>

namespace decant::ui {

/// The open model: its file, and the refits that can be undone.
class ModelDocument : public QObject {
    Q_OBJECT

public:
    explicit ModelDocument(QObject* parent = nullptr);
    ~ModelDocument() override { m_undoStack.disconnect(this); }

    /// Takes another model, or none, with nothing to undo. `needsSaving` is for one that is in no file yet.
    void reset(SharedModel model = {}, const QString& path = {}, bool needsSaving = false);

    /// Takes a refit of the model as one step of undo, under the name `text`.
    void takeRefit(const QString& text, SharedModel refitted);

    /// Notes that `source`, named as in `saved`, was written to `path`.
    void markSaved(const SharedModel& source, const SharedModel& saved, const QString& path);

    [[nodiscard]] const SharedModel& model() const { return m_model; }
    [[nodiscard]] QString path() const { return m_path; }
    [[nodiscard]] bool isModified() const { return m_model && (m_needsSaving || !m_undoStack.isClean()); }
    [[nodiscard]] QUndoStack& undoStack() { return m_undoStack; }

Q_SIGNALS:
    /// `sameSeries` is false when another model has been opened or trained.
    void modelChanged(bool sameSeries);
    void stateChanged();

private:
    class Refit;

    SharedModel m_model;
    QString m_path;
    bool m_needsSaving = false;
    QUndoStack m_undoStack;
};

} // namespace decant::ui
