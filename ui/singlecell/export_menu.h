#pragma once

#include "core/plate/plate_export.h"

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

    /// Where assemblies were found that are no longer in their recorded place.
    [[nodiscard]] QStringList locatedFiles() const { return m_located.values(); }

    /// Where an assembly is now.
    [[nodiscard]] QString placeOf(const io::SourceFile& file) const { return m_located.value(file.sha256, file.path); }

private:
    /// Writes the files of the plate's `index`-th sample.
    using SampleWriter = std::function<void(int index, const io::Assembly& assembly)>;

    QAction* add(const QString& objectName, const QString& text, const std::function<void()>& run);
    void refresh();
    void exportClean();
    void exportContigs(const QString& suffix, const std::vector<int>& contigs, const QString& ifEmpty);
    void exportAllClean(const QString& folder);
    void exportAllClusters(const QString& folder);
    void exportEverything(const QString& folder);
    void exportSamples(const QStringList& paths, const SampleWriter& write, const std::function<void()>& finish,
                       const QString& remark);
    void locate(const QString& folder);

    SingleCellTab& m_tab;
    const SampleInspector& m_inspector;
    QMenu* m_clusters = nullptr;
    plate::AssemblyPlaces m_located;
};

} // namespace decant::ui
