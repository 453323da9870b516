#include "core/plate/curated_export.h"

#include "core/io/files/output_file.h"
#include "core/io/quoting.h"
#include "core/io/tr.h"
#include "core/plate/plate_folder.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace decant::plate {
namespace {

std::vector<io::Problem> exportRemarks(const CuratedPlate& plate, PlateFiles files) {
    std::vector<io::Problem> remarks = doubletRemarks(plate);
    const auto remark = [&](const QString& sentence, bool (*applies)(const CuratedSample&)) {
        QStringList names;
        for (const SharedCuration& sample : plate) {
            if (applies(*sample)) {
                names << sample->name;
            }
        }
        if (!names.isEmpty()) {
            remarks.push_back({{}, {}, sentence.arg(io::someOf(names))});
        }
    };
    remark(Tr::tr("Not screened, and not exported: %1."),
           [](const auto& s) { return s.screening->failure.has_value(); });
    remark(Tr::tr("The clean assembly is empty: %1."), [](const auto& s) { return s.isCell() && s.kept.contigs == 0; });
    if (files == PlateFiles::Clean) {
        remark(Tr::tr("Rejected, and not exported: %1."),
               [](const auto& s) { return s.isCell() && s.acceptance == Acceptance::Rejected; });
    }
    return remarks;
}

} // namespace

QString keptSuffix(const CuratedSample& sample) {
    return sample.isDoublet ? "doublet" : "clean";
}

QString clusterSuffix(int cluster) {
    return "cluster" + QString::number(cluster + 1);
}

CuratedExport::CuratedExport(CuratedPlate plate, PlateFiles files, const QString& folder, AssemblyPlaces moved)
    : m_plate(std::move(plate)), m_files(files), m_moved(std::move(moved)), m_plan{folder} {
    const QStringList names = namesOf(m_plate);
    if (files == PlateFiles::Everything) {
        m_stems = sampleFolders(folder, names);
        m_plan = plateFolderPlan(folder, names);
        return;
    }
    // People gather the FASTA files of many plates in one folder, so those of other samples stay.
    const QDir place(folder);
    for (const QString& name : place.entryList({"*_cluster*.fasta"}, QDir::Files)) {
        m_existing << place.filePath(name);
    }
    for (int sample = 0; const QString& name : io::safeFileNames(names)) {
        m_stems << place.filePath(name);
        m_plan.paths << pathsOf(sample++);
    }
}

QString CuratedExport::clusterPath(int sample, int cluster) const {
    return m_stems[sample] + '_' + clusterSuffix(cluster) + ".fasta";
}

QStringList CuratedExport::pathsOf(int sample) const {
    const QString& stem = m_stems[sample];
    if (m_files != PlateFiles::Clusters) {
        return m_files == PlateFiles::Clean ? QStringList{stem + "_clean.fasta", stem + "_doublet.fasta"}
                                            : sampleFiles(stem);
    }
    QStringList paths =
        m_existing.filter(QRegularExpression('^' + QRegularExpression::escape(stem) + R"(_cluster\d+\.fasta$)"));
    for (int cluster = 0; cluster < m_plate[sample]->clusters.size(); ++cluster) {
        paths << clusterPath(sample, cluster);
    }
    paths.removeDuplicates();
    return paths;
}

void CuratedExport::writeSample(io::FolderDraft& draft, int sample, const io::Assembly& assembly) const {
    const auto writeFasta = [&](const QString& target, const std::vector<int>& contigs) {
        draft.write(target, [&](const QString& path) { writeContigs(path, assembly, contigs); });
    };
    const SharedCuration& curated = m_plate[sample];
    switch (m_files) {
    case PlateFiles::Clean:
        if (curated->isCell() && curated->acceptance != Acceptance::Rejected) {
            writeFasta(m_stems[sample] + '_' + keptSuffix(*curated) + ".fasta", curated->keptContigs());
        }
        break;
    case PlateFiles::Clusters:
        for (int cluster = 0; cluster < curated->clusters.size(); ++cluster) {
            if (curated->clusterSizes[cluster].contigs > 0) {
                writeFasta(clusterPath(sample, cluster), curated->clusters.contigsOf(cluster));
            }
        }
        break;
    case PlateFiles::Everything:
        writeSampleFolder(draft, m_stems[sample], curated, assembly);
        break;
    }
}

std::vector<io::Problem> CuratedExport::write(io::FolderDraft& draft, const numerics::Progress& progress) const {
    std::vector<io::Problem> remarks = exportRemarks(m_plate, m_files);
    for (int sample = 0; sample < std::ssize(m_plate); ++sample) {
        const singlecell::Screening& screening = *m_plate[sample]->screening;
        std::optional<io::Assembly> assembly;
        try {
            if (!screening.failure) {
                assembly = rereadAssembly(screening, m_moved, progress.part(0));
            }
        } catch (const io::InputError& error) {
            if (!io::filesAtStake({m_plan.folder, pathsOf(sample)}).isEmpty()) {
                throw;
            }
            io::Problem& leftOut = remarks.emplace_back(error.problem());
            leftOut.what = Tr::tr("%1 was not exported.").arg(m_plate[sample]->name) + ' ' + leftOut.what;
        }
        if (assembly) {
            writeSample(draft, sample, *assembly);
        }
        progress.advance(1.0 / static_cast<double>(m_plate.size()));
    }
    if (m_files == PlateFiles::Everything) {
        writeSummary(draft, m_plan.folder, m_plate);
    }
    return remarks;
}

} // namespace decant::plate
