#pragma once

#include "core/history/history.h"
#include "core/run/run_document.h"

#include <QObject>

namespace decant::ui {

class HistoryTab;

/// Keeps what the history says of the run under review up to date with both.
class RunInHistory : public QObject {
    Q_OBJECT

public:
    RunInHistory(HistoryTab& tab, const run::RunDocument& document);

    [[nodiscard]] const QStringList& alerts() const { return m_alerts; }

    /// Empty until the history has been consulted on this result.
    [[nodiscard]] QStringList notesOn(const run::ReviewedRun& run, background::FindingIndex index) const;

Q_SIGNALS:
    void changed();

private:
    void consult();

    HistoryTab* m_tab;
    const run::RunDocument* m_document;
    std::weak_ptr<const background::RunResult> m_result;
    history::SharedHistory m_joined;
    QStringList m_alerts;
};

/// For RunRequest::consultHistory: supplies models and blanks from the laboratory's folder as it then is, if there is
/// one.
[[nodiscard]] run::RunRequest::Consultation laboratoryConsultation();

} // namespace decant::ui
