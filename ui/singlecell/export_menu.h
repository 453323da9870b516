#pragma once

#include "core/plate/curated_export.h"

#include <QMenu>

namespace decant::ui {

class SampleInspector;
class SingleCellTab;
class Tab;

/// Asks for the name of a FASTA file, and runs `write(path)` on a worker thread.
void exportFasta(Tab& tab, const QString& suggestedName, const std::function<void(const QString&)>& write);

/// All that can be exported from the shown sample or the whole plate.
class PlateExportMenu : public QMenu {
    Q_OBJECT

public:
    PlateExportMenu(SingleCellTab& tab, const SampleInspector& inspector);

private:
    void add(QMenu& menu, const QString& objectName, const QString& text, const std::function<void()>& run);
    void refresh();
    void exportClean();
    void exportContigs(const QString& suffix, const std::vector<int>& contigs, const QString& ifEmpty);
    void exportAll(const QString& title, plate::PlateFiles files);

    SingleCellTab& m_tab;
    const SampleInspector& m_inspector;
    QMenu* m_clusters = nullptr;
};

} // namespace decant::ui
