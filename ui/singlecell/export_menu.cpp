#include "ui/singlecell/export_menu.h"

#include "core/io/files/output_file.h"
#include "core/io/output/tsv_writer.h"
#include "core/io/quoting.h"
#include "core/io/tr.h"
#include "core/plate/plate_tables.h"
#include "core/plate/plate_words.h"
#include "ui/common/dialogs/dialogs.h"
#include "ui/common/dialogs/file_dialogs.h"
#include "ui/singlecell/sample_inspector.h"
#include "ui/singlecell/single_cell_tab.h"

#include <QDir>

#include <algorithm>

namespace decant::ui {
namespace {

QStringList namesOfSamples(const plate::CuratedPlate& plate, bool (*wanted)(const plate::CuratedSample&)) {
    QStringList names;
    for (const plate::SharedCuration& sample : plate) {
        if (wanted(*sample)) {
            names << sample->name;
        }
    }
    return names;
}

QString clusterSuffix(int cluster) {
    return "cluster" + QString::number(cluster + 1);
}

/// A person who picked the contigs by hand has settled the question too.
bool holdsTwoCells(const plate::CuratedSample& sample) {
    return sample.cellChoice == singlecell::CellChoice::Ambiguous;
}

/// What somebody who exports a whole plate would not expect.
QString plateExportRemark(const plate::CuratedPlate& plate) {
    QStringList sentences;
    const auto remark = [&](const QString& sentence, bool (*applies)(const plate::CuratedSample&)) {
        if (const QStringList names = namesOfSamples(plate, applies); !names.isEmpty()) {
            sentences << sentence.arg(io::someOf(names));
        }
    };
    remark(Tr::tr("Not screened, and not exported: %1."),
           [](const auto& s) { return s.screening->failure.has_value(); });
    remark(Tr::tr("The clean assembly is empty: %1."),
           [](const auto& s) { return s.all.contigs > 0 && s.kept.contigs == 0; });
    remark(Tr::tr("The cell is not chosen, so the clean assembly holds two organisms: %1."), holdsTwoCells);
    return sentences.join(' ');
}

} // namespace

void exportFasta(Tab& tab, const QString& suggestedName, const std::function<void(const QString&)>& write) {
    tab.exportFile(Tr::tr("Export FASTA"), io::safeFileNames({suggestedName}).first(), {Tr::tr("FASTA (*.fasta)")},
                   write);
}

PlateExportMenu::PlateExportMenu(SingleCellTab& tab, const SampleInspector& inspector)
    : QMenu(&tab), m_tab(tab), m_inspector(inspector) {
    setObjectName("exportMenu");
    setTitle(tr("Export"));
    add("exportClean", tr("&Clean assembly…"), [this] { exportClean(); });
    add("exportRemoved", tr("&Removed contigs…"), [this] {
        exportContigs("removed", m_inspector.sample()->removedContigs(), tr("Nothing is removed from this sample."));
    });
    add("exportSelection", tr("&Selected contigs…"),
        [this] { exportContigs("selection", m_inspector.selection(), tr("No contig is selected.")); });
    m_clusters = addMenu(tr("Cl&uster"));
    m_clusters->setObjectName("exportCluster");
    add("reportSample", tr("P&DF report of this sample…"),
        [this] { Q_EMIT m_tab.reportRequested(m_tab.currentSample()); });
    addSeparator();
    add("exportAllClean", tr("Clean assemblies of &all samples…"), [this] {
        askFolder(&m_tab, tr("Export the clean assemblies to"),
                  [this](const QString& folder) { exportAllClean(folder); });
    });
    add("exportAllClusters", tr("&Every cluster of all samples…"), [this] {
        askFolder(&m_tab, tr("Export the clusters to"), [this](const QString& folder) { exportAllClusters(folder); });
    });
    add("exportEverything", tr("All &files of all samples…"), [this] {
        askFolder(&m_tab, tr("Export all results to"), [this](const QString& folder) { exportEverything(folder); });
    });
    add("exportPlateTables", tr("&Tables of the plate…"), [this] {
        m_tab.exportTables(tr("Plate"),
                           plate::plateExportTables(m_tab.curated(), m_tab.plate().settings, m_tab.review()));
    });
    add("reportPlate", tr("&PDF report of the plate…"), [this] { Q_EMIT m_tab.reportRequested({}); });
    addSeparator();
    add("locateAssemblies", tr("&Locate moved assemblies…"), [this] {
        askFolder(&m_tab, tr("Choose the folder that now holds the assemblies"),
                  [this](const QString& folder) { locate(folder); });
    });
    connect(this, &QMenu::aboutToShow, this, &PlateExportMenu::refresh);
}

QAction* PlateExportMenu::add(const QString& objectName, const QString& text, const std::function<void()>& run) {
    QAction* action = addAction(text);
    action->setObjectName(objectName);
    connect(action, &QAction::triggered, this, [this, run] {
        if (m_inspector.sample()) {
            run();
        }
    });
    return action;
}

void PlateExportMenu::refresh() {
    m_clusters->clear();
    const plate::SharedCuration sample = m_inspector.sample();
    for (int cluster = 0; sample && cluster < sample->clusters.size(); ++cluster) {
        if (sample->clusterSizes[cluster].contigs > 0) {
            const QString text = tr("%1: %2…").arg(plate::clusterName(*sample, cluster),
                                                   plate::tallyText(sample->clusterSizes[cluster]));
            m_clusters->addAction(text, this, [this, sample, cluster] {
                exportContigs(clusterSuffix(cluster), sample->clusters.contigsOf(cluster), {});
            });
        }
    }
    m_clusters->setEnabled(!m_clusters->isEmpty());
}

void PlateExportMenu::exportClean() {
    const auto write = [this] {
        exportContigs("clean", m_inspector.sample()->keptContigs(), tr("No contig of this sample is kept."));
    };
    if (holdsTwoCells(*m_inspector.sample())) {
        askToConfirm(&m_tab, tr("The cell is not chosen"),
                     tr("Two organisms are of like size, and the clean assembly holds both until you choose the cell."),
                     tr("Export both"), write);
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
    exportFasta(m_tab, sample->name + '_' + suffix, [sample, contigs, located = m_located](const QString& path) {
        plate::writeContigs(path, plate::rereadAssembly(*sample->screening, located), contigs);
    });
}

void PlateExportMenu::exportAllClean(const QString& folder) {
    const plate::CuratedPlate plate = m_tab.curated();
    QStringList paths = io::safeFileNames(m_tab.samples());
    QStringList written;
    for (int index = 0; index < paths.size(); ++index) {
        paths[index] = QDir(folder).filePath(paths[index] + "_clean.fasta");
        if (!plate[index]->screening->failure) {
            written << paths[index];
        }
    }
    const auto write = [plate, paths](int index, const io::Assembly& assembly) {
        plate::writeContigs(paths[index], assembly, plate[index]->keptContigs());
    };
    exportSamples(
        written, write, [] {}, plateExportRemark(plate));
}

void PlateExportMenu::exportAllClusters(const QString& folder) {
    const plate::CuratedPlate plate = m_tab.curated();
    const QStringList names = io::safeFileNames(m_tab.samples());
    std::vector<QMap<int, QString>> paths(plate.size());
    QStringList written;
    for (int index = 0; index < names.size(); ++index) {
        for (int cluster = 0; cluster < plate[index]->clusters.size(); ++cluster) {
            if (plate[index]->clusterSizes[cluster].contigs > 0) {
                paths[index][cluster] = QDir(folder).filePath(names[index] + '_' + clusterSuffix(cluster) + ".fasta");
            }
        }
        written << paths[index].values();
    }
    const auto write = [plate, paths](int index, const io::Assembly& assembly) {
        for (auto file = paths[index].begin(); file != paths[index].end(); ++file) {
            plate::writeContigs(file.value(), assembly, plate[index]->clusters.contigsOf(file.key()));
        }
    };
    exportSamples(
        written, write, [] {}, plateExportRemark(plate));
}

void PlateExportMenu::exportEverything(const QString& folder) {
    const plate::CuratedPlate plate = m_tab.curated();
    const QStringList folders = plate::sampleFolders(folder, m_tab.samples());
    QStringList written{plate::plateSummaryPath(folder)};
    for (int index = 0; index < folders.size(); ++index) {
        written << (plate[index]->screening->failure ? QStringList() : plate::sampleFiles(folders[index]));
    }
    const auto write = [plate, folders](int index, const io::Assembly& assembly) {
        plate::writeSampleFolder(folders[index], plate[index], assembly);
    };
    const auto finish = [plate, path = written.first()] { io::writeTsv(path, plate::plateTable(plate)); };
    const QString empties =
        tr("Each sample has all of its files; they are empty where nothing was removed or no 16S gene was found.");
    exportSamples(written, write, finish, (empties + ' ' + plateExportRemark(plate)).trimmed());
}

void PlateExportMenu::exportSamples(const QStringList& paths, const SampleWriter& write,
                                    const std::function<void()>& finish, const QString& remark) {
    const auto tell = m_tab.jobs().relay<io::Problem>([this](const io::Problem& problem) {
        m_tab.problems().add(problem, problem.file.isEmpty() ? io::Tone::Caution : io::Tone::Alert);
    });
    const auto writeAll = [write, finish, remark, tell, plate = m_tab.curated(),
                           located = m_located](const numerics::Progress& progress) {
        int failures = 0;
        for (int index = 0; index < std::ssize(plate); ++index) {
            try {
                if (!plate[index]->screening->failure) {
                    write(index, plate::rereadAssembly(*plate[index]->screening, located, progress));
                }
            } catch (const io::InputError& error) {
                tell(error.problem());
                ++failures;
            }
            progress.advance(1.0 / static_cast<double>(plate.size()));
        }
        finish();
        if (!remark.isEmpty()) {
            tell({{}, {}, remark});
        }
        if (failures > 0) {
            throw io::InputError(
                {{}, {}, tr("%n sample(s) could not be exported. The others were.", nullptr, failures)});
        }
    };
    if (paths.isEmpty()) {
        m_tab.problems().add({{}, {}, remark, tr("No file was written.")}, io::Tone::Caution);
    } else {
        m_tab.exportFiles(paths, writeAll);
    }
}

void PlateExportMenu::locate(const QString& folder) {
    m_tab.jobs().run(
        {tr("Looking for the assemblies…")},
        [folder, plate = m_tab.plate()](const numerics::Progress& progress) {
            return plate::locateAssemblies(plate, folder, progress);
        },
        [this](const plate::AssemblyPlaces& found) {
            m_located.insert(found);
            m_tab.announce(tr("Assemblies of this plate found there: %1").arg(found.size()));
        });
}

} // namespace decant::ui
