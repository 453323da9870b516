#include "ui/training/model_document.h"

#include "core/background/model/model_file.h"

namespace decant::ui {

/// Holds whichever of two fits is not shown.
class ModelDocument::Refit : public QUndoCommand {
public:
    Refit(const QString& text, ModelDocument& document, SharedModel other)
        : QUndoCommand(text), m_document(document), m_other(std::move(other)) {}

    void undo() override { redo(); }

    void redo() override {
        // The names given on saving are no part of a refit.
        auto next = std::make_shared<background::Model>(*m_other);
        next->identity.laboratory = m_document.m_model->identity.laboratory;
        next->identity.workflow = m_document.m_model->identity.workflow;
        background::followFittedLots(*next);
        m_other = std::exchange(m_document.m_model, next);
        Q_EMIT m_document.modelChanged(true);
    }

private:
    ModelDocument& m_document;
    SharedModel m_other;
};

ModelDocument::ModelDocument(QObject* parent) : QObject(parent), m_recovery(background::modelSuffix) {
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &ModelDocument::stateChanged);
    connect(&m_undoStack, &QUndoStack::indexChanged, this, &ModelDocument::updateRecovery);
    connect(&m_recovery, &Recovery::failed, this, &ModelDocument::recoveryFailed);
}

void ModelDocument::reset(SharedModel model, const io::SourceFile& file, bool needsSaving) {
    m_model = std::move(model);
    m_file = file;
    m_needsSaving = needsSaving;
    m_undoStack.clear();
    updateRecovery();
    Q_EMIT modelChanged(false);
    Q_EMIT stateChanged();
}

void ModelDocument::recover(SharedModel model, const QString& path) {
    reset(std::move(model), {}, true);
    m_recovery.adopt(path);
}

void ModelDocument::updateRecovery() {
    if (isModified()) {
        m_recovery.keep([model = m_model] { return background::modelBytes(*model); });
    } else {
        m_recovery.discard();
    }
}

void ModelDocument::takeRefit(const QString& text, SharedModel refitted) {
    m_undoStack.push(new Refit(text, *this, std::move(refitted)));
}

void ModelDocument::markSaved(const SharedModel& source, const SharedModel& saved, const io::SourceFile& file) {
    if (source != m_model) {
        return;
    }
    m_model = saved;
    m_file = file;
    m_needsSaving = false;
    m_undoStack.setClean();
    updateRecovery();
    Q_EMIT modelChanged(true);
    Q_EMIT stateChanged();
}

} // namespace decant::ui
