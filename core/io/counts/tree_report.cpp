#include "core/io/counts/tree_report.h"

#include "core/io/counts/read_cells.h"
#include "core/io/files/input_limits.h"
#include "core/io/quoting.h"
#include "core/io/taxonomy/placement.h"
#include "core/io/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace decant::io {
namespace {

/// The rank of a row whose report gives none.
TaxonRank rankFromTaxonomy(const TaxonName& taxon, bool hasChildren) {
    const Taxonomy& taxonomy = ncbiTaxonomy();
    const int node = nodeOf(taxonomy, taxon);
    if (node < 0) {
        static const QRegularExpression binomial(R"(^(s__|[A-Z][a-z]+(_[A-Z]+)? [a-z]+\d*$))");
        const bool species = taxon.name.contains(binomial) && !taxon.name.endsWith(u" group");
        return species ? TaxonRank::Species : TaxonRank::Unranked;
    }
    const int species = taxonomy.at(TaxonRank::Species, node);
    if (species < 0 || !isVirus(taxonomy, node)) {
        return species >= 0 && species != node ? TaxonRank::Unranked : taxonomy.rankOf(node);
    }
    // A virus below its species stays a finding under its own name.
    return species == node && hasChildren ? TaxonRank::Complex : TaxonRank::Species;
}

/// The taxa of a report, which all of its samples share.
class ReportTree {
public:
    struct TreeLine {
        int row;
        qint64 taxid;
        bool inSpecies = false;
    };

    ReportTree(const Grid& grid, const TreeLayout& layout, CountFile& file)
        : m_grid(grid), m_layout(layout), m_file(file) {
        for (int row = layout.firstRow; row < grid.rows(); ++row) {
            if (grid.isComment(row)) {
                continue;
            }
            std::optional<qint64> taxid = parseDigits(grid.cell(row, layout.taxid));
            taxid = taxid ? taxid : wholeNumberIn(grid.text(row, layout.taxid));
            const std::string_view name = grid.untrimmed(row, layout.name);
            const bool nameless = name.empty() || (name.back() <= ' ' && trimmed(name).empty());
            if (nameless && isSummaryLabel(grid.text(row, 0))) {
                continue;
            }
            if (!taxid || nameless) {
                throw InputError(grid.problem(row, Tr::tr("This line lacks a taxid or a name."),
                                              Tr::tr("Check that the report was written or copied completely.")));
            }
            const auto hasReads = [&](const TreeSample& sample) {
                return parseDigits(grid.cell(row, sample.cladeReads)) != 0;
            };
            if (*taxid == 0) {
                m_unclassifiedRows.push_back(row);
            } else if (std::any_of(layout.samples.begin(), layout.samples.end(), hasReads)) {
                m_lines.push_back({row, *taxid});
                checkTaxonCount(grid.origin().path, std::ssize(m_lines));
            }
        }
        refuseRepeats();
        addTaxa();
    }

    /// One for each of the file's taxa.
    [[nodiscard]] const std::vector<TreeLine>& lines() const { return m_lines; }
    [[nodiscard]] int unclassifiedRow() const { return m_unclassifiedRows.empty() ? -1 : m_unclassifiedRows.front(); }

private:
    /// False for nearly every report, and much quicker than sorting its taxids.
    [[nodiscard]] bool mayRepeat() const {
        constexpr qint64 places = 1 << 22;
        std::vector<bool> seen(places);
        for (const TreeLine& line : m_lines) {
            if (seen[line.taxid % places]) {
                return true;
            }
            seen[line.taxid % places] = true;
        }
        return m_unclassifiedRows.size() > 1;
    }

    void refuseRepeats() const {
        if (!mayRepeat()) {
            return;
        }
        std::vector<std::pair<qint64, int>> taxids;
        taxids.reserve(m_lines.size() + m_unclassifiedRows.size());
        for (const int row : m_unclassifiedRows) {
            taxids.emplace_back(0, row);
        }
        for (const TreeLine& line : m_lines) {
            taxids.emplace_back(line.taxid, line.row);
        }
        std::sort(taxids.begin(), taxids.end());
        const auto repeat = std::adjacent_find(taxids.begin(), taxids.end(),
                                               [](const auto& a, const auto& b) { return a.first == b.first; });
        if (repeat != taxids.end()) {
            throw InputError(m_grid.problem(std::next(repeat)->second,
                                            Tr::tr("Taxid %1 is listed twice.").arg(repeat->first),
                                            Tr::tr("Bring each sample's report as a file of its own.")));
        }
    }

    [[nodiscard]] std::size_t depthOf(std::size_t line) const {
        if (line >= m_lines.size()) {
            return 0;
        }
        if (m_oneRank) {
            return m_lines[line].taxid == 1 ? 0 : 1;
        }
        const int row = m_lines[line].row;
        return m_layout.depth < 0 ? m_grid.untrimmed(row, m_layout.name).find_first_not_of(' ')
                                  : parseDigits(m_grid.cell(row, m_layout.depth)).value_or(0);
    }

    void addTaxa() {
        const auto hasRank = [&](TaxonRank rank) {
            return std::all_of(m_lines.begin(), m_lines.end(), [&](const TreeLine& line) {
                return line.taxid == 1 || parseRank(m_grid.cell(line.row, m_layout.rank)) == rank;
            });
        };
        m_oneRank = hasRank(TaxonRank::Species) || hasRank(TaxonRank::Genus);
        // With a taxonomy that has no ranks, Kraken counts every level from the root: R1, R2, R3.
        const bool ranked = std::any_of(m_lines.begin(), m_lines.end(), [&](const TreeLine& line) {
            const std::string_view code = m_grid.cell(line.row, m_layout.rank);
            return !code.starts_with('R') && parseRank(code) >= TaxonRank::Genus;
        });
        std::vector<std::pair<std::size_t, int>> open; // The depth and index of each clade that may go on.
        bool sawSpecies = false;
        m_file.taxa.reserve(m_lines.size());
        for (std::size_t index = 0; index < m_lines.size(); ++index) {
            TreeLine& line = m_lines[index];
            const std::size_t depth = depthOf(index);
            while (!open.empty() && open.back().first >= depth) {
                open.pop_back();
            }
            const std::string_view code = m_grid.cell(line.row, m_layout.rank);
            TaxonNode taxon{{QString::number(line.taxid), m_grid.usedText(line.row, m_layout.name)},
                            parseRank(code),
                            open.empty() ? -1 : open.back().second};
            const bool belowSpecies = taxon.parent >= 0 && m_lines[taxon.parent].inSpecies;
            if (!belowSpecies && line.taxid != 1 &&
                (taxon.rank == TaxonRank::Unknown ||
                 (!ranked && (taxon.rank == TaxonRank::Unranked || code.size() > 1)))) {
                taxon.rank = rankFromTaxonomy(taxon, depthOf(index + 1) > depth);
            }
            if (taxon.parent < 0 && taxon.rank == TaxonRank::Strain && sawSpecies) {
                throw InputError(m_grid.problem(
                    line.row, Tr::tr("The report has lost the indentation that ties strains to their species."),
                    Tr::tr("Bring the report as the classifier wrote it.")));
            }
            line.inSpecies = belowSpecies || taxon.rank == TaxonRank::Species;
            sawSpecies = sawSpecies || line.inSpecies;
            open.emplace_back(depth, m_file.add(std::move(taxon)));
        }
    }

    const Grid& m_grid;
    const TreeLayout& m_layout;
    CountFile& m_file;
    std::vector<TreeLine> m_lines;
    std::vector<int> m_unclassifiedRows;
    bool m_oneRank = false; ///< Rows that were picked by their rank keep an indentation that means nothing.
};

/// One sample's reads at each of a report's taxa.
class TreeCounts {
public:
    TreeCounts(const CountSource& source, const TreeLayout& layout, const ReportTree& tree, CountFile& file,
               const TreeSample& columns)
        : m_grid(*source.grid), m_layout(layout), m_lines(tree.lines()), m_file(file),
          m_cells(m_grid, source.hints.decimalMark), m_sample{columns.name}, m_reads(m_lines.size()) {
        for (std::size_t taxon = 0; taxon < m_lines.size(); ++taxon) {
            Reads& reads = m_reads[taxon];
            reads.clade = m_cells.at(m_lines[taxon].row, columns.cladeReads);
            reads.direct = m_cells.at(m_lines[taxon].row, columns.directReads);
            if (const int parent = file.taxa[taxon].parent; parent >= 0) {
                m_reads[parent].below += reads.clade;
            }
        }
        if (const int row = tree.unclassifiedRow(); row >= 0) {
            m_unclassified = m_cells.at(row, columns.cladeReads);
            constexpr double wholeInPercent = 99.9;
            if (row == m_grid.rows() - 1 && m_lines.empty() &&
                parseNumber(m_grid.cell(row, 0)).value(DecimalMark::Point).value_or(100) < wholeInPercent) {
                throw InputError(m_grid.problem(row, Tr::tr("The report ends before its classified reads."),
                                                Tr::tr("Check that the report was written or copied completely.")));
            }
        }
    }

    /// Bracken leaves out the unclassified reads, and moves all others down to one rank.
    [[nodiscard]] bool likeBracken() const {
        const bool bySpecies = hasSpecies();
        const auto stopsHigher = [&](std::size_t taxon) {
            const bool lowest = m_lines[taxon].inSpecies ||
                                (!bySpecies && isLeaf(taxon) && m_file.taxa[taxon].rank == TaxonRank::Genus);
            return m_reads[taxon].direct > 0 && !lowest;
        };
        return m_layout.mayBeBracken && m_unclassified.value_or(0) == 0 && !m_lines.empty() && !any(stopsHigher);
    }

    /// The rank at which a report with no species ends, if it was made or cut down to end there; else species.
    [[nodiscard]] TaxonRank level() const {
        const auto holdsMore = [&](std::size_t taxon) {
            return isLeaf(taxon) && m_reads[taxon].clade > m_reads[taxon].direct;
        };
        if (hasSpecies() || !(any(holdsMore) || likeBracken())) {
            return TaxonRank::Species;
        }
        if (any([&](std::size_t taxon) { return m_file.taxa[taxon].rank == TaxonRank::Genus; })) {
            return TaxonRank::Genus;
        }
        return likeBracken() ? TaxonRank::AboveGenus : TaxonRank::Species;
    }

    SampleCounts take() {
        const TaxonRank level = this->level();
        m_sample.unclassifiedReads = m_unclassified.value_or(0);
        m_sample.counts.reserve(m_lines.size());
        std::optional<qint64> classified = m_lines.empty() ? std::optional<qint64>(0) : std::nullopt;
        std::pair<qint64, int> worst{0, -1}; // The most reads that a row misses, and its taxon.
        for (int taxon = 0; taxon < std::ssize(m_lines); ++taxon) {
            const Reads& reads = m_reads[taxon];
            const bool whole = m_lines[taxon].inSpecies || (m_file.taxa[taxon].rank == level && isLeaf(taxon));
            const qint64 missing = whole ? 0 : reads.clade - reads.direct - reads.below;
            classified = m_lines[taxon].taxid == 1 ? reads.clade : classified;
            m_sample.unclassifiedReads += std::max<qint64>(0, missing);
            worst = std::max(worst, {missing, taxon});
            addCount(taxon, whole ? reads.clade : reads.direct);
        }
        if (classified && !likeBracken()) {
            m_sample.totalReads = m_unclassified.value_or(0) + *classified;
        }
        // Bracken rounds each row by itself.
        if (worst.first > (likeBracken() ? m_grid.rows() : 0)) {
            refuseUnlessReduced(worst.second, level);
        }
        return std::move(m_sample);
    }

private:
    struct Reads {
        qint64 clade = 0;
        qint64 direct = 0;
        qint64 below = 0; ///< In the clades of its children.
    };

    [[nodiscard]] bool any(const auto& holds) const {
        for (std::size_t taxon = 0; taxon < m_lines.size(); ++taxon) {
            if (m_reads[taxon].clade > 0 && holds(taxon)) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] bool isLeaf(std::size_t taxon) const { return m_reads[taxon].below == 0; }

    [[nodiscard]] bool hasSpecies() const {
        return std::any_of(m_lines.begin(), m_lines.end(), [](const auto& line) { return line.inSpecies; });
    }

    void addCount(int taxon, qint64 reads) {
        if (reads > 0) {
            const int parent = m_file.taxa[taxon].parent;
            const int column = m_layout.distinctMinimizers;
            m_sample.counts.push_back({taxon, taxon, reads, column < 0 ? 0 : m_cells.at(m_lines[taxon].row, column),
                                       false, parent >= 0 && m_lines[parent].inSpecies});
        }
    }

    /// A report that was reduced to its root and the rows of one rank is still of use.
    void refuseUnlessReduced(int taxon, TaxonRank level) {
        const Problem problem = m_grid.problem(
            m_lines[taxon].row,
            Tr::tr("Some reads of \"%1\" stand in none of the lines below it, so the report was cut short, filtered or "
                   "sorted.")
                .arg(excerpt(m_file.taxa[taxon].name)),
            Tr::tr("Bring the report as the classifier wrote it."));
        const auto between = [&](std::size_t other) {
            return m_lines[other].taxid != 1 && !m_lines[other].inSpecies && m_file.taxa[other].rank != level;
        };
        if (m_lines[taxon].taxid != 1 || m_lines.size() == 1 || any(between)) {
            throw InputError(problem);
        }
        m_file.notices.push_back(problem);
    }

    const Grid& m_grid;
    const TreeLayout& m_layout;
    const std::vector<ReportTree::TreeLine>& m_lines;
    CountFile& m_file;
    ReadCells m_cells;
    SampleCounts m_sample;
    std::vector<Reads> m_reads;
    std::optional<qint64> m_unclassified;
};

} // namespace

CountFile readTreeReport(const CountSource& source, const TreeLayout& layout) {
    CountFile file;
    const ReportTree tree(*source.grid, layout, file);
    file.rank = TaxonRank::Species;
    file.direct = true;
    bool bracken = true;
    qint64 held = 0;
    for (const TreeSample& columns : layout.samples) {
        source.hints.progress.checkCancelled();
        TreeCounts counts(source, layout, tree, file, columns);
        bracken = bracken && counts.likeBracken();
        file.rank = std::min(file.rank, counts.level());
        file.samples.push_back(counts.take());
        checkCountsInFile(source.path, held += std::ssize(file.samples.back().counts));
    }
    static const QRegularExpression brackenName("bracken|breport", QRegularExpression::CaseInsensitiveOption);
    // Rows picked from Kraken's report by their rank have no root. A very short one may look like Bracken's by chance.
    bracken = bracken && tree.lines().front().taxid == 1;
    constexpr std::size_t fewLines = 20;
    file.rank = tree.lines().empty() ? TaxonRank::Unknown : file.rank;
    file.classifier = bracken ? "Bracken" : "Kraken";
    file.mayBeKraken =
        bracken && tree.lines().size() <= fewLines && !QFileInfo(source.path).fileName().contains(brackenName);
    return file;
}

} // namespace decant::io
