#include "core/plate/plate_export.h"

#include "core/io/files/output_file.h"
#include "core/io/output/tsv_writer.h"
#include "core/io/sequences/fasta.h"
#include "core/io/tr.h"
#include "core/plate/plate_tables.h"
#include "core/singlecell/vocabulary.h"
#include "core/singlecell/wells/plates.h"

#include <QBuffer>
#include <QDir>
#include <QSet>

namespace decant::plate {
namespace {

enum SampleFile { CleanFile, RemovedFile, ContigsFile, ClustersFile, GeneGffFile, GeneFastaFile };

QByteArray nearestAttributes(const singlecell::rrna::NearestSequence& nearest) {
    if (nearest.lineage.isEmpty()) {
        return {};
    }
    return ";nearest=" + (nearest.isNear() ? nearest.species().toUtf8().toPercentEncoding(" ") : "none") +
           ";identity=" + QByteArray::number(100 * nearest.identity, 'f', 1);
}

QByteArray genesAsGff(const singlecell::Screening& screening) {
    QByteArray gff = "##gff-version 3\n";
    for (const singlecell::rrna::Gene& gene : screening.genes) {
        const QByteArray attributes = "Name=16S_rRNA;product=16S ribosomal RNA" +
                                      QByteArray(gene.partial ? " (partial)" : "") +
                                      ";model=" + wordOf(gene.domain).key + nearestAttributes(gene.nearest);
        const QByteArrayList fields{screening.contigs[gene.contig].name.toUtf8().toPercentEncoding(":^*$@!+?|", "~"),
                                    "decant",
                                    "rRNA",
                                    QByteArray::number(gene.start + 1),
                                    QByteArray::number(gene.end),
                                    QByteArray::number(gene.bits, 'f', 1),
                                    gene.reverse ? "-" : "+",
                                    ".",
                                    attributes};
        gff += fields.join('\t') + '\n';
    }
    return gff;
}

} // namespace

AssemblyPlaces locateAssemblies(const Plate& plate, const QString& folder, const numerics::Progress& progress) {
    QSet<QString> wanted;
    for (const singlecell::Sample& sample : plate.samples) {
        wanted << sample.screening->source.sha256;
    }
    AssemblyPlaces places;
    const QStringList paths = io::assembliesIn(folder);
    for (const QString& path : paths) {
        if (const QString sha256 = QFileInfo(path).isReadable() ? io::sourceFile(path).sha256 : "?";
            wanted.contains(sha256)) {
            places.insert(sha256, path);
        }
        progress.advance(1.0 / static_cast<double>(paths.size()));
    }
    return places;
}

io::Assembly rereadAssembly(const singlecell::Screening& screening, const AssemblyPlaces& moved,
                            const numerics::Progress& progress) {
    const QString file = moved.value(screening.source.sha256, screening.source.path);
    const QString remedy = Tr::tr("Put the original back, use Export > Locate assemblies, or screen it again.");
    if (!QFileInfo::exists(file)) {
        throw io::InputError(
            {file, {}, Tr::tr("The assembly is no longer here, and its sequences are needed."), remedy});
    }
    io::Assembly assembly =
        screening.isControl() ? singlecell::wells::readControl(file, progress) : io::readAssembly(file, progress);
    if (assembly.source.sha256 != screening.source.sha256 || assembly.contigs.size() != screening.contigs.size()) {
        throw io::InputError({file, {}, Tr::tr("The assembly has changed since it was screened."), remedy});
    }
    return assembly;
}

void writeContigs(const QString& path, const io::Assembly& assembly, const std::vector<int>& contigs) {
    io::writeFile(path, [&](QIODevice& device) {
        for (const int contig : contigs) {
            io::writeFastaRecord(device, assembly.contigs[contig].header, assembly.contigs[contig].sequence);
        }
    });
}

std::vector<io::Problem> doubletRemarks(const CuratedPlate& plate) {
    CuratedPlate doublets = plate;
    std::erase_if(doublets, [](const SharedCuration& sample) { return !sample->isDoublet; });
    if (doublets.empty()) {
        return {};
    }
    return {{{},
             {},
             Tr::tr("What is kept of these samples is probably still two cells: %1.").arg(namesOf(doublets).join(", ")),
             Tr::tr("Choose the cell or reject the sample. Do not use it as one genome.")}};
}

QByteArray geneFasta(const singlecell::Screening& screening, int gene) {
    const singlecell::rrna::Gene& found = screening.genes[gene];
    const QString header =
        QStringLiteral("%1:%2-%3(%4) 16S_rRNA %5%6")
            .arg(QString(screening.contigs[found.contig].name).remove(' '), QString::number(found.start + 1),
                 QString::number(found.end), found.reverse ? "-" : "+", io::keyOf(found.domain),
                 found.partial ? " partial" : "");
    QBuffer record;
    record.open(QIODevice::WriteOnly);
    io::writeFastaRecord(record, header.toUtf8(), found.sequence);
    return record.data();
}

QStringList sampleFolders(const QString& out, const QStringList& samples) {
    const QStringList taken{QFileInfo(plateSummaryPath(out)).fileName(), QFileInfo(plateAnalysisPath(out)).fileName()};
    QStringList folders;
    for (const QString& name : io::safeFileNames(samples, taken)) {
        folders << QDir(out).filePath(name);
    }
    return folders;
}

QStringList sampleFiles(const QString& folder) {
    QStringList paths;
    for (const char* name : {"clean.fasta", "removed.fasta", "contigs.tsv", "clusters.tsv", "16s.gff", "16s.fasta"}) {
        paths << QDir(folder).filePath(name);
    }
    return paths;
}

void writeSampleFolder(io::FolderDraft& draft, const QString& folder, const SharedCuration& sample,
                       const io::Assembly& assembly) {
    const QStringList paths = sampleFiles(folder);
    QByteArray genes;
    for (int gene = 0; gene < static_cast<int>(sample->screening->genes.size()); ++gene) {
        genes += geneFasta(*sample->screening, gene);
    }
    draft.write(paths[ContigsFile], [&](const QString& path) { io::writeTsv(path, contigTable(sample)); });
    draft.write(paths[RemovedFile],
                [&](const QString& path) { writeContigs(path, assembly, sample->removedContigs()); });
    draft.write(paths[CleanFile], [&](const QString& path) { writeContigs(path, assembly, sample->keptContigs()); });
    draft.write(paths[ClustersFile], [&](const QString& path) { io::writeTsv(path, clusterTable(sample)); });
    draft.write(paths[GeneGffFile], [&](const QString& path) { io::writeFile(path, genesAsGff(*sample->screening)); });
    draft.write(paths[GeneFastaFile], [&](const QString& path) { io::writeFile(path, genes); });
}

QString plateSummaryPath(const QString& out) {
    return QDir(out).filePath("summary.tsv");
}

QString plateAnalysisPath(const QString& out) {
    return QDir(out).filePath("plate.decant");
}

} // namespace decant::plate
