#pragma once

#include "core/io/files/source_file.h"
#include "core/io/taxonomy/taxon.h"
#include "core/numerics/progress.h"

#include <QByteArray>
#include <QStringList>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace decant::io {

/// 0 for what is not digits. A run's reports have millions of taxids, for which QString::toLongLong is slow.
[[nodiscard]] inline qint64 taxidNumber(QStringView taxid) {
    qint64 number = 0;
    for (const QChar digit : taxid) {
        if (digit < u'0' || digit > u'9' || taxid.size() > 18) {
            return 0;
        }
        number = 10 * number + (digit.unicode() - u'0');
    }
    return number;
}

/// A tree of taxa with their names, former names and merged taxids. A node is an index into it, and -1 is none.
class Taxonomy {
public:
    /// Reads an NCBI taxdump folder, a .dmp file of one, or a file of packed(). Throws InputError.
    [[nodiscard]] static Taxonomy read(const QString& path, const numerics::Progress& progress = {});

    /// The content of a .decant-taxonomy file, which is small and loads fast.
    [[nodiscard]] QByteArray packed() const;

    [[nodiscard]] int size() const { return static_cast<int>(m_nodes.size()); }
    [[nodiscard]] const std::vector<SourceFile>& sources() const { return m_sources; }

    /// Follows a taxid that was merged into another.
    [[nodiscard]] int withTaxid(qint64 taxid) const;
    [[nodiscard]] int withTaxid(const QString& taxid) const { return withTaxid(taxidNumber(taxid)); }

    /// The nodes that have this name today or, if none has, that once had it. Case and punctuation do not matter.
    [[nodiscard]] std::vector<int> named(const QString& name) const;

    /// Whether the node has this name, or once had it.
    [[nodiscard]] bool goesBy(int node, const QString& name) const;

    [[nodiscard]] QString taxidOf(int node) const { return QString::number(m_nodes[node].taxid); }
    [[nodiscard]] QString nameOf(int node) const;
    [[nodiscard]] QStringList formerNamesOf(int node) const;
    [[nodiscard]] TaxonRank rankOf(int node) const { return m_nodes[node].rank; }
    [[nodiscard]] int parentOf(int node) const { return m_nodes[node].parent; }
    [[nodiscard]] bool isOnlyChild(int node) const { return parentOf(node) >= 0 && !m_nodes[parentOf(node)].forks; }

    /// The node or its nearest ancestor of this rank.
    [[nodiscard]] int at(TaxonRank rank, int node) const;

    /// Whether the node is `clade` or descends from it.
    [[nodiscard]] bool isWithin(int node, int clade) const;

private:
    struct Node {
        std::uint32_t taxid = 0;
        int parent = -1;
        int name = -1; ///< Index into m_names.
        TaxonRank rank = TaxonRank::Unknown;
        bool forks = false; ///< It has several children.
    };
    struct Name {
        std::uint32_t start = 0; ///< In m_text.
        int node = 0;
        std::uint8_t length = 0;
        bool former = false;
    };
    struct MergedTaxid {
        std::uint32_t taxid = 0;
        int node = 0;
    };

    void readTaxdump(const QString& folder, const numerics::Progress& progress);
    void unpack(const QString& path);
    void indexTaxids();
    void link();
    [[nodiscard]] std::string_view textOf(const Name& name) const;
    [[nodiscard]] std::vector<Name> entriesOf(const QString& name) const;

    std::vector<Node> m_nodes;         ///< In order of taxid.
    std::vector<Name> m_names;         ///< In order of plainName.
    std::vector<MergedTaxid> m_merges; ///< In order of taxid.
    std::vector<int> m_blocks;         ///< The first node of each block of taxids, which shortens the search for one.
    QByteArray m_text;
    std::vector<SourceFile> m_sources;
};

/// A name in lower-case words without punctuation, so that "[Candida] auris" is "Candida_auris".
[[nodiscard]] std::string plainName(std::string_view name);

/// Whether Taxonomy::read is the reader for this path.
[[nodiscard]] bool isTaxonomy(const QString& path);

/// NCBI's taxonomy: the built-in one, unless useTaxonomy named another. It loads at the first call, from any thread.
/// If the other cannot be read it is the built-in one, so that saved results can still be shown.
[[nodiscard]] const Taxonomy& ncbiTaxonomy();

/// The same for new results. Throws InputError if the other cannot be read.
[[nodiscard]] const Taxonomy& requiredTaxonomy();

/// Makes a file of Taxonomy::packed the one that ncbiTaxonomy gives. An empty path means the built-in one.
void useTaxonomy(const QString& path);

/// Which taxonomy that is, for people.
[[nodiscard]] QString ncbiTaxonomyTitle();

} // namespace decant::io
