#include "core/singlecell/taxonomy/taxon_tree.h"

#include "core/io/files/decompress.h"
#include "core/io/input_error.h"
#include "core/io/tr.h"

#include <QDir>
#include <QtEndian>

#include <algorithm>

namespace decant::singlecell::taxonomy {
namespace {

// The layout is that of Kraken 2's src/taxonomy.h: a header, the nodes, then their names and ranks as C strings.
// Every number has 64 bits. TreeTaxon 0 is a placeholder, and a parent comes before its children.
constexpr quint64 k2dHeaderSize = 32;
constexpr quint64 k2dNodeSize = 56;
enum K2dField { ParentField = 0, NameField = 3, RankField = 4, TaxidField = 5 };
constexpr qint64 largestTaxonomyBytes = 400'000'000;

} // namespace

TaxonTree::TaxonTree(const QString& database) {
    const QString path = QDir(database).absoluteFilePath("taxo.k2d");
    const auto require = [&](bool sound) {
        if (!sound) {
            throw io::InputError({database,
                                  {},
                                  Tr::tr("This is not a Kraken 2 database: its taxo.k2d is missing or damaged."),
                                  Tr::tr("Choose the folder that holds hash.k2d, opts.k2d and taxo.k2d.")});
        }
    };
    require(QFileInfo(path).isFile());
    QByteArray bytes;
    m_source = io::readInPieces(path, largestTaxonomyBytes, [&](QByteArrayView piece) { bytes.append(piece); });
    const quint64 size = bytes.size();
    require(size >= k2dHeaderSize && bytes.startsWith("K2TAXDAT"));
    const auto number = [&](quint64 offset) { return qFromLittleEndian<quint64>(bytes.constData() + offset); };
    const quint64 count = number(8);
    require(count <= (size - k2dHeaderSize) / k2dNodeSize && number(16) <= size);
    const quint64 names = k2dHeaderSize + count * k2dNodeSize;
    const auto field = [&](quint64 node, K2dField which) {
        return number(k2dHeaderSize + node * k2dNodeSize + which * sizeof(quint64));
    };
    const auto text = [&](quint64 section, quint64 offset) {
        constexpr uint longestName = 500;
        require(section < size && offset < size - section);
        const char* start = bytes.constData() + section + offset;
        return QByteArray(start, qsizetype(qstrnlen(start, longestName)));
    };
    for (quint64 node = 1; node < count; ++node) {
        const quint64 parent = field(node, ParentField);
        const auto taxid = static_cast<qint64>(field(node, TaxidField));
        require(parent < node && taxid != 0 && !m_nodes.contains(taxid));
        m_nodes.insert(taxid, {parent == 0 ? 0 : static_cast<qint64>(field(parent, TaxidField)),
                               text(names, field(node, NameField)),
                               text(names + number(16), field(node, RankField)) == "species"});
    }
}

std::vector<qint64> TaxonTree::lineage(qint64 taxid) const {
    std::vector<qint64> taxids;
    for (auto node = m_nodes.find(taxid); node != m_nodes.end(); node = m_nodes.find(node->parent)) {
        if (node->isSpecies) {
            taxids.clear();
        }
        taxids.push_back(node.key());
    }
    std::reverse(taxids.begin(), taxids.end());
    return taxids;
}

LabelTaxon TaxonTree::taxon(const std::vector<qint64>& lineage) const {
    LabelTaxon taxon;
    for (const qint64 taxid : lineage) {
        taxon.ancestors << QString::fromUtf8(m_nodes[taxid].name);
    }
    taxon.name = taxon.ancestors.takeLast();
    taxon.taxid = lineage.back();
    taxon.isSpecies = m_nodes[taxon.taxid].isSpecies;
    return taxon;
}

} // namespace decant::singlecell::taxonomy
