#pragma once

#include "core/validation/assessment.h"
#include "core/validation/dossier_file.h"
#include "ui/common/frame/recovery.h"

#include <QWidget>

#include <functional>
#include <memory>

class QComboBox;

namespace decant::ui {

class DossierViews;
class Headline;
class Tab;

/// The validation dossier. It takes in the run that is open when it is given diagnoses, and then follows that run.
class ValidationPage : public QWidget {
    Q_OBJECT

public:
    explicit ValidationPage(Tab& tab, QWidget* parent = nullptr);

    /// The run that is open, and what it goes by.
    void setRun(const run::ReviewedRun& run, const review::AnalysisFile& origin, const QString& name);

    /// A dossier that has a file stays, for the next run to join.
    void closeRun();

    /// An empty path changes nothing. Diagnoses that come before any run wait for one.
    void openFiles(const QString& dossier, const QString& diagnoses, const QString& reportable);

    /// Takes the copy of unsaved work that a crash left at `path`. It stays unsaved.
    void recover(const QString& path);

    [[nodiscard]] bool isModified() const;

    /// Calls `then` at once, after a save, or when the user agrees to close the dossier unsaved.
    void whenSafeToDiscard(const std::function<void()>& then);

    /// The files that no export may replace.
    [[nodiscard]] QStringList files() const { return io::pathsOf(m_shown->dossier.sources()); }

    /// Those of the run that is open.
    [[nodiscard]] std::vector<background::DiagnosedCall> diagnosedCalls() const;

Q_SIGNALS:
    void validated();
    void samplePicked(int sample);

private:
    struct AssessedDossier {
        validation::Dossier dossier;
        validation::Assessment assessment;
        QString path;
        QByteArray bytes;
        QByteArray savedBytes;
        bool recovered = false;
    };
    using DossierEdit = std::function<void(AssessedDossier&)>;

    void addButtons();
    void readFiles(const QString& dossier, const QString& diagnoses, const QString& reportable);

    /// Makes the edit on a worker, after any that are under way.
    void edit(const DossierEdit& step);
    void startAfresh();
    void save(bool askName, const std::function<void()>& then = {});
    void noteSaving(const QString& path, const QByteArray& bytes);
    void exportPdf();
    void present();

    Tab& m_tab;
    Headline* m_headline;
    QComboBox* m_scored;
    DossierViews* m_views;
    QList<QAction*> m_dossierActions; ///< Those that need a dossier with a run.

    QString m_runId;
    std::function<validation::RecordedRun()> m_recordRun; ///< Empty while no run is open.
    QString m_waitingDiagnoses;
    std::vector<DossierEdit> m_edits;
    std::shared_ptr<const AssessedDossier> m_shown = std::make_shared<const AssessedDossier>();
    Recovery m_recovery{validation::dossierSuffix};
};

/// Opens a page in a window of its own, for when no run is open.
ValidationPage& showDossier(Tab& tab);

} // namespace decant::ui
