#include "core/plate/submission.h"

#include "core/io/files/output_file.h"
#include "core/io/output/tsv_writer.h"
#include "core/io/quoting.h"
#include "core/io/sequences/fasta.h"
#include "core/io/tr.h"
#include "core/plate/plate_tables.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace decant::plate {
namespace {

struct SubmittedPiece {
    int contig = 0;
    singlecell::BaseSpan span;
};

struct SubmittedGenome {
    SharedCuration sample;
    QString file;
    std::vector<SubmittedPiece> pieces;
    std::vector<singlecell::ContigFacts> facts; ///< One for each piece.
    singlecell::Tally size;
    qint64 reviewBases = 0;  ///< Among the pieces.
    qint64 trimmedBases = 0; ///< Adapters, and unknown bases at the ends of pieces.
};

singlecell::BaseSpan withoutUnknownEnds(singlecell::BaseSpan span, std::string_view contig) {
    const std::string_view bases = contig.substr(span.start, span.length());
    const std::size_t first = bases.find_first_not_of("Nn");
    if (first == std::string_view::npos) {
        return {};
    }
    return {span.start + static_cast<int>(first), span.start + static_cast<int>(bases.find_last_not_of("Nn")) + 1};
}

SubmittedGenome genomeToSubmit(const SharedCuration& sample, const io::Assembly& assembly,
                               const SubmissionOptions& options) {
    SubmittedGenome genome{sample};
    for (const int contig : sample->keptContigs()) {
        const bool toReview = sample->calls[contig].decision == singlecell::ContigDecision::Review;
        if (toReview && options.withoutReview) {
            continue;
        }
        const std::string_view sequence = assembly.contigs[contig].sequence;
        genome.trimmedBases += std::ssize(sequence);
        for (const singlecell::BaseSpan& between : sample->screening->withoutAdapters(contig)) {
            const singlecell::BaseSpan span = withoutUnknownEnds(between, sequence);
            genome.trimmedBases -= span.length();
            if (span.length() >= std::max(1, options.leastLength)) {
                genome.pieces.push_back({contig, span});
                genome.facts.push_back(
                    {{}, span.length(), singlecell::countBases(sequence.substr(span.start, span.length()))});
                genome.size.add(genome.facts.back());
                genome.reviewBases += toReview ? span.length() : 0;
            }
        }
    }
    return genome;
}

/// An assembler's name would repeat between cells, and give the length before trimming. It follows as a comment.
void writeGenome(const QString& path, const SubmittedGenome& genome, const io::Assembly& assembly) {
    static const QRegularExpression notInAnId("[^A-Za-z0-9_.-]");
    const QString stem = QFileInfo(genome.file).completeBaseName().replace(notInAnId, "_");
    io::writeFile(path, [&](QIODevice& device) {
        for (int number = 0; const auto& [contig, span] : genome.pieces) {
            const io::Contig& whole = assembly.contigs[contig];
            const QString header = QStringLiteral("%1_%2 %3:%4-%5")
                                       .arg(stem, QString::number(++number), whole.name,
                                            QString::number(span.start + 1), QString::number(span.end));
            io::writeFastaRecord(device, header.toUtf8(),
                                 std::string_view(whole.sequence).substr(span.start, span.length()));
        }
    });
}

io::Cell submittedTier(const SubmittedGenome& genome) {
    const CuratedSample& sample = *genome.sample;
    const bool has16s = std::ranges::any_of(sample.screening->genes, [&](const singlecell::rrna::Gene& gene) {
        return std::ranges::find(genome.pieces, gene.contig, &SubmittedPiece::contig) != genome.pieces.end();
    });
    return io::termOf(misagTier(sample.quality, sample.kept.bases, has16s));
}

io::Table genomeTable(const std::vector<SubmittedGenome>& genomes) {
    using Row = const SubmittedGenome&;
    const auto of = [&genomes](auto cell) {
        return [&genomes, cell](int row) { return io::Cell(cell(genomes[row])); };
    };
    CuratedPlate samples;
    for (Row genome : genomes) {
        samples.push_back(genome.sample);
    }
    const io::Table ofPlate = plateTable(samples);
    io::Table table = ofPlate.withColumns({"sample", "well"});
    table.columns.insert(
        table.columns.end(),
        {{"file", {}, of([](Row g) { return g.file; })},
         {"contigs", {}, of([](Row g) { return qint64(g.size.contigs); })},
         {"total_bp", {}, of([](Row g) { return g.size.bases; })},
         {"n50", {}, of([](Row g) { return qint64(singlecell::n50({.contigs = g.facts})); })},
         {"longest_bp", {}, of([](Row g) {
              return qint64(std::ranges::max(g.facts, {}, &singlecell::ContigFacts::length).length);
          })},
         {"gc", {}, of([](Row g) { return io::cellOf(g.size.composition.gc()); })},
         {"review_bp", {}, of([](Row g) { return g.reviewBases; })},
         {"trimmed_bp", {}, of([](Row g) { return g.trimmedBases; })},
         {"left_out_bp", {}, of([](Row g) { return g.sample->kept.bases - g.trimmedBases - g.size.bases; })},
         {"misag", {}, of(submittedTier)}});
    const io::Table rest = ofPlate.withColumns(
        {"completeness", "contamination", "gtdb_lineage", "nearest_16s", "removed_bp", "doublet", "sign_off", "note"});
    table.columns.insert(table.columns.end(), rest.columns.begin(), rest.columns.end());
    return table;
}

} // namespace

Submission::Submission(const CuratedPlate& plate, SubmissionOptions options, const QString& folder,
                       AssemblyPlaces moved)
    : m_options(options), m_moved(std::move(moved)), m_plan{folder, {}, "submission"} {
    const QStringList files = io::safeFileNames(namesOf(plate));
    for (int index = 0; index < files.size(); ++index) {
        const SharedCuration& sample = plate[index];
        if (sample->isCell() && sample->acceptance == Acceptance::Accepted) {
            m_accepted.push_back(sample);
            m_plan.paths << QDir(folder).filePath(files[index] + ".fasta");
        } else if (sample->isCell() && sample->acceptance != Acceptance::Rejected) {
            m_undecided << sample->name;
        }
    }
    if (m_accepted.empty()) {
        throw io::InputError({{},
                              {},
                              Tr::tr("No cell is accepted, so there is nothing to submit."),
                              Tr::tr("Accept the cells that you want first.")});
    }
    m_plan.paths << QDir(folder).filePath("genomes.tsv");
}

std::vector<io::Problem> Submission::write(io::FolderDraft& draft, const numerics::Progress& progress) const {
    std::vector<SubmittedGenome> genomes;
    QStringList empty;
    for (int index = 0; index < std::ssize(m_accepted); ++index) {
        const io::Assembly assembly = rereadAssembly(*m_accepted[index]->screening, m_moved, progress.part(0));
        SubmittedGenome genome = genomeToSubmit(m_accepted[index], assembly, m_options);
        genome.file = QFileInfo(m_plan.paths[index]).fileName();
        if (genome.pieces.empty()) {
            empty << genome.sample->name;
        } else {
            draft.write(m_plan.paths[index], [&](const QString& path) { writeGenome(path, genome, assembly); });
            genomes.push_back(std::move(genome));
        }
        progress.advance(1.0 / static_cast<double>(m_accepted.size()));
    }
    draft.write(m_plan.paths.last(), [&](const QString& path) { io::writeTsv(path, genomeTable(genomes)); });

    std::vector<io::Problem> remarks = doubletRemarks(m_accepted);
    if (!empty.isEmpty()) {
        remarks.push_back(
            {{}, {}, Tr::tr("No contig is left of these cells, so they have no file: %1.").arg(io::someOf(empty))});
    }
    if (!m_undecided.isEmpty()) {
        remarks.push_back({{},
                           {},
                           Tr::tr("These cells are neither accepted nor rejected, and were left out: %1.")
                               .arg(io::someOf(m_undecided))});
    }
    return remarks;
}

} // namespace decant::plate
