#include "core/io/counts/taxonomy.h"

#include "core/io/files/input_file.h"
#include "core/io/files/input_limits.h"
#include "core/io/tables/headers.h"
#include "core/io/tables/numbers.h"
#include "core/io/tables/small_table.h"
#include "core/io/tables/tabbed_lines.h"
#include "core/io/tr.h"

#include <QDir>

#include <algorithm>
#include <map>
#include <utility>

namespace decant::io {
namespace {

constexpr qint64 largestDump = qint64(1) << 30;
constexpr std::size_t mostDumpTaxa = 10'000'000;

} // namespace

/// Rebuilds a file's list of taxa with the ancestors that a taxdump knows, parents first.
class Taxonomy::Grafting {
public:
    Grafting(const Taxonomy& taxonomy, CountFile& file) : m_taxonomy(taxonomy), m_file(file) {}

    void run() {
        std::vector<int> moved;
        for (TaxonNode taxon : std::exchange(m_file.taxa, {})) {
            const std::ptrdiff_t known = m_taxonomy.indexOf(taxon.taxid.toLongLong());
            if (taxon.parent >= 0) {
                taxon.parent = moved[taxon.parent];
            } else if (known >= 0) {
                taxon.parent = addParentOf(m_taxonomy.m_nodes[known], 0);
            }
            moved.push_back(place(std::move(taxon)));
        }
        for (SampleCounts& sample : m_file.samples) {
            for (RowCount& count : sample.counts) {
                count.taxon = moved[count.taxon];
            }
        }
    }

private:
    int place(TaxonNode taxon) {
        const qint64 taxid = taxon.taxid.toLongLong();
        if (const auto placed = m_placed.find(taxid); placed != m_placed.end() && taxid != 0) {
            TaxonNode& ancestor = m_file.taxa[placed->second];
            ancestor.name = taxon.name;
            ancestor.rank = taxon.rank;
            return placed->second;
        }
        return m_placed[taxid] = m_file.add(std::move(taxon));
    }

    int addParentOf(const Node& node, int depth) {
        const std::ptrdiff_t known = m_taxonomy.indexOf(node.parent);
        if (known < 0 || node.parent == node.taxid || depth > limits::lineageDepth) {
            return -1;
        }
        if (const auto placed = m_placed.find(node.parent); placed != m_placed.end()) {
            return placed->second;
        }
        const Node& parent = m_taxonomy.m_nodes[known];
        return place(
            {{QString::number(parent.taxid), m_taxonomy.nameOf(parent)}, parent.rank, addParentOf(parent, depth + 1)});
    }

    const Taxonomy& m_taxonomy;
    CountFile& m_file;
    std::unordered_map<qint64, int> m_placed;
};

Taxonomy::Taxonomy(const QString& path, const numerics::Progress& progress) {
    const QFileInfo info(path);
    if (info.isDir() || info.suffix() == "dmp") {
        readDump(info.isDir() ? path : info.path(), progress);
    } else {
        readNamesTable(path);
    }
}

void Taxonomy::readNamesTable(const QString& path) {
    std::map<qint64, QString> names;
    for (const SmallTableRow& row : readSmallTable(path, {{taxidHeaders()}, {taxonNameHeaders()}})) {
        const std::optional<qint64> taxid = parseDigits(row.cells[0].toStdString());
        if (!taxid || row.cells[1].isEmpty()) {
            continue;
        }
        names.emplace(*taxid, row.cells[1]);
        const QString key = foldedName(row.cells[1]);
        const QString id = QString::number(*taxid);
        m_taxidsByName[key] = m_taxidsByName.value(key, id) == id ? id : QString();
    }
    for (const auto& [taxid, text] : names) {
        name(m_nodes.emplace_back(Node{taxid}), text.toStdString());
    }
    m_sources.push_back(sourceFile(path));
}

void Taxonomy::readDump(const QString& folder, const numerics::Progress& progress) {
    // Fields are separated by tab, bar, tab, so every second cell is a bar.
    const auto read = [&](const char* file, const std::function<void(qint64, TabbedCells)>& consume) {
        const QString path = QDir(folder).filePath(file);
        m_sources.push_back(readTabbedLines(path, largestDump, progress, [&](TabbedCells cells, qint64 line) {
            const std::optional<qint64> taxid = parseDigits(cells[0]);
            if (!taxid || cells.size() < 3 || m_nodes.size() + m_merged.size() > mostDumpTaxa) {
                throw InputError({path, Tr::tr("line %1").arg(line),
                                  Tr::tr("This is not a line of an NCBI taxdump of up to ten million taxa."),
                                  Tr::tr("Unpack taxdump.tar.gz again.")});
            }
            consume(*taxid, cells);
        }));
    };
    read("nodes.dmp", [&](qint64 taxid, TabbedCells cells) {
        m_nodes.push_back({taxid, parseDigits(cells[2]).value_or(0), parseRank(cells.size() > 4 ? cells[4] : "")});
    });
    if (m_nodes.empty()) {
        throw emptyFile(QDir(folder).filePath("nodes.dmp"));
    }
    std::stable_sort(m_nodes.begin(), m_nodes.end(), [](const Node& a, const Node& b) { return a.taxid < b.taxid; });
    bool anyName = false;
    read("names.dmp", [&](qint64 taxid, TabbedCells cells) {
        anyName = true;
        const std::ptrdiff_t known = cells.size() > 6 && cells[6] == "scientific name" ? indexOf(taxid) : -1;
        if (known >= 0 && m_nodes[known].nameLength == 0) {
            name(m_nodes[known], cells[2].substr(0, 255));
        }
    });
    if (!anyName) {
        throw emptyFile(QDir(folder).filePath("names.dmp"));
    }
    if (QDir(folder).exists("merged.dmp")) {
        read("merged.dmp",
             [&](qint64 taxid, TabbedCells cells) { m_merged[taxid] = parseDigits(cells[2]).value_or(taxid); });
    }
}

void Taxonomy::name(Node& node, std::string_view name) {
    node.nameStart = static_cast<std::uint32_t>(m_names.size());
    node.nameLength = static_cast<std::uint32_t>(name.size());
    m_names.append(name);
}

std::ptrdiff_t Taxonomy::indexOf(qint64 taxid) const {
    const auto found =
        std::partition_point(m_nodes.begin(), m_nodes.end(), [&](const Node& node) { return node.taxid < taxid; });
    return taxid != 0 && found != m_nodes.end() && found->taxid == taxid ? found - m_nodes.begin() : -1;
}

QString Taxonomy::nameOf(const Node& node) const {
    return toText(std::string_view(m_names).substr(node.nameStart, node.nameLength));
}

void Taxonomy::complete(CountFile& file) const {
    if (m_nodes.empty()) {
        return;
    }
    for (TaxonNode& taxon : file.taxa) {
        if (taxon.taxid.isEmpty()) {
            taxon.taxid = m_taxidsByName.value(foldedName(taxon.name));
        }
        if (const auto merged = m_merged.find(taxon.taxid.toLongLong()); merged != m_merged.end()) {
            taxon.taxid = QString::number(merged->second);
        }
        if (const std::ptrdiff_t known = indexOf(taxon.taxid.toLongLong()); known >= 0) {
            // Kaiju writes "taxonid:562" for a taxon that it cannot name.
            const bool unnamed = taxon.name.isEmpty() || taxon.name.startsWith(u"taxonid:");
            taxon.name = unnamed ? nameOf(m_nodes[known]) : taxon.name;
            taxon.rank = taxon.rank == TaxonRank::Unknown ? m_nodes[known].rank : taxon.rank;
        }
    }
    if (m_taxidsByName.isEmpty()) {
        Grafting(*this, file).run();
    }
}

bool isTaxdump(const QString& path) {
    return QFileInfo(path).suffix() == "dmp" || QFileInfo::exists(path + "/nodes.dmp");
}

} // namespace decant::io
