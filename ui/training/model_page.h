#pragma once

#include "ui/figures/background/model_figures.h"

#include <QWidget>

class QComboBox;
class QListWidget;
class QPushButton;
class QTabWidget;

namespace decant::ui {

class ComparisonView;
class Headline;
class JobRunner;
class LibrariesView;
class PlotView;
class TableView;
class TaxaView;

/// All that the tab shows of a model.
class ModelPage : public QWidget {
    Q_OBJECT

public:
    explicit ModelPage(JobRunner& jobs, QWidget* parent = nullptr);

    /// `hasFiles` says whether the files that it was trained from are still open.
    void setModel(const SharedModel& model, bool sameSeries, bool hasFiles);

    [[nodiscard]] TaxaView& taxa() const { return *m_taxa; }
    [[nodiscard]] ComparisonView& comparison() const { return *m_comparison; }

    void bringForward(QWidget& view);
    [[nodiscard]] bool isComparing() const;

Q_SIGNALS:
    void saveRequested();
    void reportRequested();
    void filesRequested();
    void covariateRequested(decant::background::Covariate covariate);
    void leaveOutRequested(const QString& library);
    void putBackRequested(const QString& library);

private:
    void showWarnings(const std::vector<io::Problem>& warnings);
    void showAnswer(const background::Model& model, io::Tone tone);
    void showTaxon(int taxon);

    int m_fitted = 0; ///< The index of the covariate that the model has.
    Headline* m_headline;
    QPushButton* m_files;
    QComboBox* m_covariate;
    QTabWidget* m_views;
    TaxaView* m_taxa;
    PlotView* m_occurrences;
    PlotView* m_quality;
    LibrariesView* m_libraries;
    ComparisonView* m_comparison;
    TableView* m_identity;
    QListWidget* m_warnings;
    JobRunner& m_jobs;
};

} // namespace decant::ui
