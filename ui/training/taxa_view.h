#pragma once

#include "ui/figures/background/model_figures.h"

#include <QWidget>

namespace decant::ui {

class PlotView;
class TableView;

/// The table of taxa, and the plots of the chosen one.
class TaxaView : public QWidget {
    Q_OBJECT

public:
    explicit TaxaView(QWidget* parent = nullptr);

    /// With `sameSeries` the chosen taxon and the depth plots stay.
    void setModel(const SharedModel& model, bool sameSeries);

    /// `taxon` is an index into Model::taxa.
    void choose(int taxon);

    /// The TaxonName::key of the chosen taxon; empty if there is none.
    [[nodiscard]] QString chosenKey() const { return m_chosenKey; }

    /// Keeps a taxon's depth plot, and shows it.
    void setCoverage(const QString& key, const background::Coverage& coverage);

Q_SIGNALS:
    /// `taxon` is -1 when there is none.
    void chosen(int taxon);
    void leaveOutRequested(const QString& library);
    void depthFileRequested();

private:
    void chooseKey(const QString& key);
    void showTaxon(int taxon);
    void showLibrary(int library);

    SharedModel m_model;
    QString m_chosenKey;
    QHash<QString, background::Coverage> m_coverage;
    TableView* m_table;
    PlotView* m_regression;
    PlotView* m_residuals;
    PlotView* m_depth;
    QAction* m_leaveOut;
};

} // namespace decant::ui
