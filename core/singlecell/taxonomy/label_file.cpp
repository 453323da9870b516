#include "core/singlecell/taxonomy/label_file.h"

#include "core/io/files/decompress.h"
#include "core/io/sequences/fasta.h"
#include "core/io/tables/numbers.h"
#include "core/io/tables/small_table.h"
#include "core/io/tables/table_file.h"
#include "core/io/tr.h"
#include "core/singlecell/taxonomy/kraken_output.h"
#include "core/singlecell/taxonomy/taxon_tree.h"

#include <QRegularExpression>

#include <algorithm>

namespace decant::singlecell::taxonomy {
namespace {

constexpr qint64 largestKrakenOutputBytes = 100'000'000;

bool startsAsKrakenOutput(const QString& path) {
    static const QRegularExpression start(R"(\A\x{feff}?\s*[CU]\t[^\t\n]+\t[^\t\n]*\d\)?\t[\d|]+\t)");
    return QString::fromUtf8(io::peekDecompressed(path, 4096)).contains(start);
}

/// Finds contigs by the names that another program gives them. A name that comes again means its next namesake.
class ContigFinder {
public:
    explicit ContigFinder(const io::Assembly& assembly) {
        for (const io::Contig& contig : assembly.contigs) {
            m_indices.insert(contig.name, static_cast<int>(m_indices.size()));
        }
    }

    [[nodiscard]] bool knows(const QString& header) const { return m_indices.contains(nameIn(header)); }

    /// Negative if the assembly has no such contig.
    int next(const QString& header) {
        const QString name = nameIn(header);
        return m_indices.value(io::distinctContigName(name, ++m_uses[name]), -1);
    }

private:
    static QString nameIn(const QString& header) {
        return header.mid(header.startsWith('>') ? 1 : 0).simplified().section(' ', 0, 0);
    }

    QHash<QString, int> m_indices;
    QHash<QString, int> m_uses;
};

Labels readKrakenOutput(const QString& path, const io::Assembly& assembly, const TaxonTree* tree,
                        const numerics::Progress& progress) {
    ContigFinder contigs(assembly);
    std::vector<std::optional<KrakenLine>> lines(assembly.contigs.size());
    LineSplitter splitter([&](const QByteArray& text, qint64 number) {
        const auto refuse = [&](const QString& what) {
            return io::InputError({path, Tr::tr("line %1").arg(number), what,
                                   Tr::tr("Give what kraken2 --output wrote for this assembly.")});
        };
        std::optional<KrakenLine> line =
            parseKrakenLine(number == 1 && text.startsWith("\xef\xbb\xbf") ? text.mid(3) : text);
        if (!line) {
            throw refuse(Tr::tr("This is not a line of Kraken 2's output for a contig."));
        }
        if (const int contig = contigs.next(line->sequence); contig >= 0) {
            if (line->length != std::ssize(assembly.contigs[contig].sequence)) {
                throw refuse(Tr::tr("Contig %1 has another length in the assembly.").arg(line->sequence));
            }
            lines[contig] = std::move(line);
        }
    });
    const io::SourceFile source = io::readInPieces(path, largestKrakenOutputBytes, [&](QByteArrayView piece) {
        progress.checkCancelled();
        splitter.read(piece);
    });
    splitter.finish();
    Labels labels = labelsFromKraken(lines, tree);
    labels.source = source;
    return labels;
}

/// A table's cell holds a name, a lineage, a taxid, or "Name (taxid 562)".
LabelTaxon taxonInCell(const QString& cell, const TaxonTree* tree) {
    const QString taxid = io::taxidIn(cell);
    const std::optional<NamedTaxid> named = parseTaxid(taxid.isEmpty() ? cell : taxid);
    if (!named) {
        return taxonNamed(cell);
    }
    const std::vector<qint64> lineage = tree != nullptr ? tree->lineage(named->taxid) : std::vector<qint64>();
    return lineage.empty() ? named->taxon() : tree->taxon(lineage);
}

/// Rows of contig and taxon. Two columns need no header and may come in either order; more need a header.
std::vector<io::SmallTableRow> labelRows(const io::TableFile& file, const ContigFinder& contigs) {
    std::vector<io::SmallTableRow> rows;
    for (const io::Grid& grid : file.grids) {
        for (int row = 0; row < grid.rows(); ++row) {
            QStringList cells = grid.texts(row);
            cells.removeAll(QString());
            const auto contig =
                std::find_if(cells.begin(), cells.end(), [&](const QString& cell) { return contigs.knows(cell); });
            if (contig != cells.end() && cells.size() > 2) {
                return io::readSmallTable(
                    file.source.path, {{{"contig", "contig id", "contig name", "scaffold", "sequence", "seqid"}},
                                       {{"taxon", "species", "taxonomy", "lineage", "organism", "label", "taxid"}}});
            }
            if (contig != cells.end()) {
                std::iter_swap(contig, cells.begin());
                rows.push_back({cells});
            }
        }
    }
    return rows;
}

Labels readLabelTable(const QString& path, const io::Assembly& assembly, const TaxonTree* tree) {
    static const QRegularExpression noTaxon(
        R"(^(|-|n/?a|none|root|taxid 0|no.hits?|not? .*|cellular organisms|low complexity|(un(classified|known|assigned)).*)$)",
        QRegularExpression::CaseInsensitiveOption);
    const io::TableFile file = io::readTableFile(path);
    ContigFinder contigs(assembly);
    TaxonList taxa;
    Labels labels{file.source, {}, std::vector<Label>(assembly.contigs.size())};
    for (const io::SmallTableRow& row : labelRows(file, contigs)) {
        const int contig = contigs.next(row.cells.first());
        if (const LabelTaxon taxon = taxonInCell(row.cells.value(1), tree);
            contig >= 0 && !taxon.name.contains(noTaxon)) {
            labels.contigs[contig] = {taxa.add(taxon), 1};
        }
    }
    labels.taxa = taxa.taxa();
    return labels;
}

} // namespace

bool looksLikeLabels(const QString& path) {
    if (startsAsKrakenOutput(path)) {
        return true;
    }
    const io::TableHead head = io::peekTableFile(path);
    if (head.grids.empty() || head.text.startsWith('>')) {
        return false;
    }
    const io::Grid& grid = head.grids.front();
    int pairs = 0;
    for (int row = 0; row < grid.rows(); ++row) {
        pairs += grid.filledCells(row) == 2 ? 1 : 0;
    }
    return 2 * pairs > grid.rows();
}

Labelling importLabels(const QString& path, const io::Assembly& assembly, const TaxonTree* tree,
                       const numerics::Progress& progress) {
    Labels labels = startsAsKrakenOutput(path) ? readKrakenOutput(path, assembly, tree, progress)
                                               : readLabelTable(path, assembly, tree);
    labels.imported = true;
    if (std::all_of(labels.contigs.begin(), labels.contigs.end(),
                    [](Label l) { return l.taxon == Label::unexamined; })) {
        throw io::InputError(
            {path,
             {},
             Tr::tr("The file labels none of this assembly's contigs."),
             Tr::tr("Give Kraken 2's --output for the assembly, not its report, or a table of contig and taxon.")});
    }
    Labelling labelling{std::move(labels)};
    const std::vector<LabelTaxon>& taxa = labelling.labels->taxa;
    if (std::any_of(taxa.begin(), taxa.end(),
                    [](const LabelTaxon& taxon) { return taxon.name.startsWith("taxid "); })) {
        labelling.problem = {{},
                             {},
                             Tr::tr("Some labels are bare taxids. A strain cannot be told from another species by its "
                                    "taxid, so they mark contigs for review and remove none."),
                             Tr::tr("Run kraken2 with --use-names, or give the folder of its database as well.")};
    }
    return labelling;
}

} // namespace decant::singlecell::taxonomy
