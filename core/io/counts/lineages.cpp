#include "core/io/counts/lineages.h"

#include "core/io/taxonomy/placement.h"

#include <unordered_map>
#include <utility>

namespace decant::io {
namespace {

/// Rebuilds a file's list of taxa with the ancestors that a taxonomy knows, parents first.
class Grafting {
public:
    Grafting(CountFile& file, const Taxonomy& taxonomy, Strains strains)
        : m_file(file), m_taxonomy(taxonomy), m_strains(strains) {}

    void run() {
        std::vector<int> moved;
        for (TaxonNode& taxon : std::exchange(m_file.taxa, {})) {
            const bool loose = taxon.parent < 0;
            taxon.parent = loose ? -1 : moved[taxon.parent];
            moved.push_back(loose || taxon.rank == TaxonRank::Unknown ? place(std::move(taxon), loose)
                                                                      : m_file.add(std::move(taxon)));
        }
        for (SampleCounts& sample : m_file.samples) {
            for (RowCount& count : sample.counts) {
                count.taxon = moved[count.taxon];
            }
        }
    }

private:
    int place(TaxonNode taxon, bool loose) {
        const int node = nodeOf(m_taxonomy, taxon);
        const int above = node >= 0 ? m_taxonomy.parentOf(node) : loose ? nodeAbove(m_taxonomy, taxon.name) : -1;
        if (m_taxonomy.at(TaxonRank::Species, above) >= 0) {
            const bool virus =
                node >= 0 ? isNamedVirus(node) : taxon.rank != TaxonRank::Strain && isVirus(m_taxonomy, above);
            taxon.standsApart =
                virus || (loose && (taxon.rank == TaxonRank::Species || m_strains == Strains::StayApart));
        }
        if (taxon.standsApart) {
            taxon.rank = TaxonRank::Species;
        } else if (node >= 0 && taxon.rank == TaxonRank::Unknown) {
            taxon.rank = m_taxonomy.rankOf(node);
        }
        if (!loose) {
            return m_file.add(std::move(taxon));
        }
        taxon.parent = ancestor(above);
        // The file's own row takes the place of an ancestor that was added for an earlier row.
        if (const auto placed = m_placed.find(node); placed != m_placed.end() && placed->second.added) {
            placed->second.added = false;
            m_file.taxa[placed->second.index] = std::move(taxon);
            return placed->second.index;
        }
        const int index = m_file.add(std::move(taxon));
        if (node >= 0) {
            m_placed.try_emplace(node, Placed{index, false});
        }
        return index;
    }

    /// A virus below a species, rather than a strain of such a virus.
    [[nodiscard]] bool isNamedVirus(int node) const {
        const int species = m_taxonomy.at(TaxonRank::Species, m_taxonomy.parentOf(node));
        return species >= 0 && isVirus(m_taxonomy, node) &&
               (m_taxonomy.rankOf(node) != TaxonRank::Strain || m_taxonomy.parentOf(node) == species);
    }

    int ancestor(int node) {
        if (node < 0) {
            return -1;
        }
        if (const auto placed = m_placed.find(node); placed != m_placed.end()) {
            return placed->second.index;
        }
        TaxonNode taxon{{m_taxonomy.taxidOf(node), m_taxonomy.nameOf(node)},
                        isNamedVirus(node) ? TaxonRank::Species : m_taxonomy.rankOf(node),
                        ancestor(m_taxonomy.parentOf(node))};
        taxon.standsApart = isNamedVirus(node);
        return (m_placed[node] = {m_file.add(std::move(taxon)), true}).index;
    }

    struct Placed {
        int index = 0;
        bool added = false; ///< It is no row of the file.
    };

    CountFile& m_file;
    const Taxonomy& m_taxonomy;
    Strains m_strains;
    std::unordered_map<int, Placed> m_placed; ///< By node.
};

} // namespace

void addLineages(CountFile& file, const Taxonomy& taxonomy, Strains strains) {
    Grafting(file, taxonomy, strains).run();
}

} // namespace decant::io
