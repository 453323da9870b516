#include "core/io/counts/tree_report.h"

#include "core/io/counts/read_cells.h"
#include "core/io/files/input_limits.h"
#include "core/io/quoting.h"
#include "core/io/tr.h"

#include <unordered_set>

namespace decant::io {
namespace {

class TreeReportReader {
public:
    TreeReportReader(const CountSource& source, const TreeLayout& layout)
        : m_grid(*source.grid), m_layout(layout), m_cells(m_grid, source.hints.decimalMark) {
        m_file.rank = TaxonRank::Species;
        m_file.direct = true;
        m_file.samples.push_back({source.sampleName()});
    }

    CountFile read() {
        for (int row = m_layout.firstRow; row < m_grid.rows(); ++row) {
            if (!m_grid.isComment(row)) {
                readRow(row);
            }
        }
        closeDownTo(0);
        m_file.samples.front().unclassifiedReads = m_unclassified.value_or(0);
        const bool likeBracken = m_layout.mayBeBracken && !m_unclassified && !m_readsStopAboveSpecies;
        if (!likeBracken && (m_classified || m_file.taxa.empty())) {
            m_file.samples.front().totalReads = m_unclassified.value_or(0) + m_classified.value_or(0);
        }
        if (m_rootShortfall && m_sawSpecies && !m_sawHigherTaxon) {
            // A report that was reduced to its root and its species is still of use.
            m_file.notices.push_back(cutShort(m_rootShortfall->first));
        } else if (m_rootShortfall && (!m_shortfall || m_rootShortfall->second > m_shortfall->second)) {
            m_shortfall = m_rootShortfall;
        }
        // Bracken rounds each row by itself.
        if (m_shortfall && m_shortfall->second > (likeBracken ? m_grid.rows() : 0)) {
            throw InputError(cutShort(m_shortfall->first));
        }
        return std::move(m_file);
    }

private:
    /// A row whose descendants may still follow.
    struct OpenClade {
        int row;
        int taxon;
        std::size_t indent;
        qint64 unaccounted; ///< Its reads that neither stop at it nor stand in a row below it.
        bool inSpecies;
    };

    void readRow(int row) {
        const std::optional<qint64> taxid = parseDigits(m_grid.cell(row, m_layout.taxid));
        if (!taxid || m_grid.cell(row, m_layout.name).empty()) {
            throw InputError(m_grid.problem(row, Tr::tr("This line lacks a taxid or a name."),
                                            Tr::tr("Check that the report was written or copied completely.")));
        }
        const qint64 clade = m_cells.at(row, m_layout.cladeReads);
        const qint64 direct = m_cells.at(row, m_layout.directReads);
        checkTaxonCount(m_grid.origin().path, std::ssize(m_taxids));
        if ((clade > 0 || *taxid == 0) && !m_taxids.insert(*taxid).second) {
            throw InputError(m_grid.problem(row, Tr::tr("Taxid %1 is listed twice.").arg(*taxid),
                                            Tr::tr("Bring each sample's report as a file of its own.")));
        }
        if (*taxid == 0) {
            m_unclassified = clade;
            constexpr double wholeInPercent = 99.9;
            if (row == m_grid.rows() - 1 && !m_classified && m_file.taxa.empty() &&
                parseNumber(m_grid.cell(row, 0)).value(DecimalMark::Point).value_or(100) < wholeInPercent) {
                throw InputError(m_grid.problem(row, Tr::tr("The report ends before its classified reads."),
                                                Tr::tr("Check that the report was written or copied completely.")));
            }
            return;
        }
        m_classified = *taxid == 1 ? clade : m_classified;
        if (clade > 0) {
            addTaxon(row, *taxid, clade, direct);
        }
    }

    void addTaxon(int row, qint64 taxid, qint64 clade, qint64 direct) {
        const std::size_t indent = m_grid.untrimmed(row, m_layout.name).find_first_not_of(' ');
        closeDownTo(indent);
        const TaxonRank stated = parseRank(m_grid.cell(row, m_layout.rank));
        const TaxonRank rank = stated == TaxonRank::Unknown ? TaxonRank::Unranked : stated;
        const bool belowSpecies = !m_open.empty() && m_open.back().inSpecies;
        const bool inSpecies = belowSpecies || rank == TaxonRank::Species;
        if (!m_open.empty()) {
            m_open.back().unaccounted -= clade;
        } else if (rank == TaxonRank::Strain && m_sawSpecies) {
            throw InputError(
                m_grid.problem(row, Tr::tr("The report has lost the indentation that ties strains to their species."),
                               Tr::tr("Bring the report as the classifier wrote it.")));
        }
        const int taxon = m_file.add({{QString::number(taxid), m_grid.text(row, m_layout.name)},
                                      rank,
                                      m_open.empty() ? -1 : m_open.back().taxon});
        m_open.push_back({row, taxon, indent, clade - direct, inSpecies});
        m_sawSpecies = m_sawSpecies || inSpecies;
        m_sawHigherTaxon = m_sawHigherTaxon || (!inSpecies && taxid != 1);
        m_readsStopAboveSpecies = m_readsStopAboveSpecies || (!inSpecies && direct > 0);

        const qint64 minimizers = m_layout.distinctMinimizers < 0 ? 0 : m_cells.at(row, m_layout.distinctMinimizers);
        if (const qint64 reads = inSpecies ? clade : direct; reads > 0) {
            m_file.samples.front().counts.push_back({taxon, taxon, reads, minimizers, false, belowSpecies});
        }
    }

    void closeDownTo(std::size_t indent) {
        for (; !m_open.empty() && m_open.back().indent >= indent; m_open.pop_back()) {
            const OpenClade& clade = m_open.back();
            if (clade.inSpecies || clade.unaccounted <= 0) {
                continue;
            }
            if (m_file.taxa[clade.taxon].taxid == "1") {
                m_rootShortfall = {clade.row, clade.unaccounted};
            } else if (!m_shortfall || clade.unaccounted > m_shortfall->second) {
                m_shortfall = {clade.row, clade.unaccounted};
            }
        }
    }

    [[nodiscard]] Problem cutShort(int row) const {
        return m_grid.problem(row,
                              Tr::tr("Some reads of \"%1\" stand in none of the lines below it, so the report was cut "
                                     "short, filtered or sorted.")
                                  .arg(excerpt(m_grid.text(row, m_layout.name))),
                              Tr::tr("Bring the report as the classifier wrote it."));
    }

    const Grid& m_grid;
    TreeLayout m_layout;
    ReadCells m_cells;
    CountFile m_file;
    std::vector<OpenClade> m_open;
    std::unordered_set<qint64> m_taxids;
    std::optional<qint64> m_unclassified;
    std::optional<qint64> m_classified;
    std::optional<std::pair<int, qint64>> m_shortfall; ///< The row that misses the most reads, and how many.
    std::optional<std::pair<int, qint64>> m_rootShortfall;
    bool m_readsStopAboveSpecies = false;
    bool m_sawSpecies = false;
    bool m_sawHigherTaxon = false; ///< Other than the root.
};

} // namespace

CountFile readTreeReport(const CountSource& source, const TreeLayout& layout) {
    return TreeReportReader(source, layout).read();
}

} // namespace decant::io
