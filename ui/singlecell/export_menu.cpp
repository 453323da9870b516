#include "ui/singlecell/export_menu.h"

#include "core/io/files/output_file.h"

#include "core/io/tr.h"
#include "core/plate/plate_tables.h"
#include "core/plate/plate_words.h"
#include "ui/common/dialogs/dialogs.h"
#include "ui/common/dialogs/file_dialogs.h"
#include "ui/singlecell/sample_inspector.h"
#include "ui/singlecell/single_cell_tab.h"
#include "ui/singlecell/submission_dialog.h"

namespace decant::ui {

void exportFasta(Tab& tab, const QString& suggestedName, const std::function<void(const QString&)>& write) {
    tab.exportFile(Tr::tr("Export FASTA"), io::safeFileNames({suggestedName}).first(), {Tr::tr("FASTA (*.fasta)")},
                   write);
}

PlateExportMenu::PlateExportMenu(SingleCellTab& tab, const SampleInspector& inspector)
    : QMenu(&tab), m_tab(tab), m_inspector(inspector) {
    setObjectName("exportMenu");
    setTitle(tr("Export"));
    add(*this, "exportSubmission", tr("&Genomes for submission…"), [this] { askToSubmit(m_tab); });
    add(*this, "reportPlate", tr("&PDF report of the plate…"), [this] { Q_EMIT m_tab.reportRequested({}); });
    add(*this, "exportPlateTables", tr("&Tables of the plate…"), [this] {
        m_tab.exportTables(tr("Plate"),
                           plate::plateExportTables(m_tab.curated(), m_tab.plate().settings, m_tab.review()));
    });
    QMenu& all = *addMenu(tr("&All samples"));
    add(all, "exportAllClean", tr("Clean assemblies of &all samples…"),
        [this] { exportAll(tr("Export the clean assemblies to"), plate::PlateFiles::Clean); });
    add(all, "exportAllClusters", tr("&Every cluster of all samples…"),
        [this] { exportAll(tr("Export the clusters to"), plate::PlateFiles::Clusters); });
    add(all, "exportEverything", tr("All &files of all samples…"),
        [this] { exportAll(tr("Export all results to"), plate::PlateFiles::Everything); });
    QMenu& one = *addMenu(tr("This &sample"));
    add(one, "exportClean", tr("&Clean assembly of this sample…"), [this] { exportClean(); });
    add(one, "exportRemoved", tr("&Removed contigs…"), [this] {
        exportContigs("removed", m_inspector.sample()->removedContigs(), tr("Nothing is removed from this sample."));
    });
    add(one, "exportSelection", tr("&Selected contigs…"),
        [this] { exportContigs("selection", m_inspector.selection(), tr("No contig is selected.")); });
    m_clusters = one.addMenu(tr("Cl&uster"));
    m_clusters->setObjectName("exportCluster");
    add(one, "reportSample", tr("P&DF report of this sample…"),
        [this] { Q_EMIT m_tab.reportRequested(m_tab.currentSample()); });
    addSeparator();
    add(*this, "locateAssemblies", tr("&Locate moved assemblies…"), [this] {
        askFolder(&m_tab, tr("Choose the folder that now holds the assemblies"), [this](const QString& folder) {
            m_tab.document().locateAssembliesIn(folder, [this](int found) {
                m_tab.announce(tr("Assemblies of this plate found there: %1").arg(found));
            });
        });
    });
    connect(this, &QMenu::aboutToShow, this, &PlateExportMenu::refresh);
}

void PlateExportMenu::add(QMenu& menu, const QString& objectName, const QString& text,
                          const std::function<void()>& run) {
    QAction* action = menu.addAction(text);
    action->setObjectName(objectName);
    connect(action, &QAction::triggered, this, [this, run] {
        if (m_inspector.sample()) {
            run();
        }
    });
}

void PlateExportMenu::refresh() {
    m_clusters->clear();
    const plate::SharedCuration sample = m_inspector.sample();
    for (int cluster = 0; sample && cluster < sample->clusters.size(); ++cluster) {
        if (sample->clusterSizes[cluster].contigs > 0) {
            const QString text = tr("%1: %2…").arg(plate::clusterName(*sample, cluster),
                                                   plate::tallyText(sample->clusterSizes[cluster]));
            m_clusters->addAction(text, this, [this, sample, cluster] {
                exportContigs(plate::clusterSuffix(cluster), sample->clusters.contigsOf(cluster), {});
            });
        }
    }
    m_clusters->setEnabled(!m_clusters->isEmpty());
}

void PlateExportMenu::exportClean() {
    const auto write = [this] {
        exportContigs(plate::keptSuffix(*m_inspector.sample()), m_inspector.sample()->keptContigs(),
                      tr("No contig of this sample is kept."));
    };
    if (const std::vector<io::Problem> doublet = plate::doubletRemarks({m_inspector.sample()}); !doublet.empty()) {
        askToConfirm(&m_tab, tr("Two cells"), doublet.front().text(), tr("Export both"), write);
    } else {
        write();
    }
}

void PlateExportMenu::exportContigs(const QString& suffix, const std::vector<int>& contigs, const QString& ifEmpty) {
    if (contigs.empty()) {
        m_tab.problems().add({{}, {}, ifEmpty, tr("No file was written.")}, io::Tone::Caution);
        return;
    }
    const plate::SharedCuration sample = m_inspector.sample();
    exportFasta(m_tab, sample->name + '_' + suffix,
                [sample, contigs, located = m_tab.document().movedAssemblies()](const QString& path) {
                    plate::writeContigs(path, plate::rereadAssembly(*sample->screening, located), contigs);
                });
}

void PlateExportMenu::exportAll(const QString& title, plate::PlateFiles files) {
    askFolder(&m_tab, title, [this, files](const QString& folder) {
        const plate::CuratedExport all(m_tab.curated(), files, folder, m_tab.document().movedAssemblies());
        m_tab.exportFolder(all.plan(), [all](io::FolderDraft& draft, const numerics::Progress& progress) {
            return all.write(draft, progress);
        });
    });
}

} // namespace decant::ui
