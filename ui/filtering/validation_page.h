#pragma once

#include "core/validation/assessment.h"

#include <QWidget>

#include <functional>
#include <memory>

class QComboBox;
class QTabWidget;

namespace decant::ui {

class Headline;
class PlotView;
class Tab;
class TableView;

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
    };
    using DossierEdit = std::function<void(AssessedDossier&)>;

    void addButtons();
    void addPages();

    /// Makes the edit on a worker, after any that are under way.
    void edit(const DossierEdit& step);
    void startAfresh();
    void save(bool askName);
    void exportPdf();
    void present();
    void showSeries();

    Tab& m_tab;
    Headline* m_headline;
    QComboBox* m_scored;
    QTabWidget* m_book;
    TableView* m_contingency;
    TableView* m_measures;
    TableView* m_samples;
    TableView* m_limits;
    TableView* m_levels;
    PlotView* m_curve;
    TableView* m_replicates;
    TableView* m_runs;
    QList<QAction*> m_dossierActions; ///< Those that need a dossier with a run.

    QString m_runId;
    std::function<validation::RecordedRun()> m_recordRun; ///< Empty while no run is open.
    QString m_waitingDiagnoses;
    std::vector<DossierEdit> m_edits;
    std::shared_ptr<const AssessedDossier> m_shown = std::make_shared<const AssessedDossier>();
};

/// Opens a page in a window of its own, for when no run is open.
ValidationPage& showDossier(Tab& tab);

} // namespace decant::ui
