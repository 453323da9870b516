#include "core/io/files/input_file.h"
#include "core/io/files/input_limits.h"
#include "core/io/saved/packed_numbers.h"
#include "core/io/tables/numbers.h"
#include "core/io/tables/tabbed_lines.h"
#include "core/io/taxonomy/placement.h"
#include "core/io/taxonomy/taxonomy.h"
#include "core/io/taxonomy/virus_species.h"
#include "core/io/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QtEndian>

#include <algorithm>
#include <functional>
#include <limits>
#include <numeric>
#include <tuple>
#include <utility>

namespace decant::io {
namespace {

constexpr qint64 largestDump = qint64(1) << 30;
constexpr qint64 mostDumpTaxa = 10'000'000;
constexpr qint64 largestTaxid = std::numeric_limits<std::uint32_t>::max();
constexpr qint64 mostNameBytes = qint64(240) << 20;
constexpr qint64 largestPacked = qint64(400) << 20;
constexpr std::size_t longestName = 255;
constexpr QByteArrayView packedSignature = "Decant taxonomy 1\n";

/// A file of a taxdump, which may have been left compressed. Empty if there is none.
QString dumpFile(const QString& folder, const QString& name) {
    for (const char* suffix : {".dmp", ".dmp.gz"}) {
        if (QString path = QDir(folder).filePath(name + suffix); QFileInfo::exists(path)) {
            return path;
        }
    }
    return {};
}

bool isDumpFile(const QString& path) {
    return path.endsWith(".dmp") || path.endsWith(".dmp.gz");
}

bool isFormerName(std::string_view nameClass) {
    return nameClass == "synonym" || nameClass == "equivalent name" || nameClass == "genbank synonym" ||
           nameClass == "anamorph" || nameClass == "teleomorph";
}

} // namespace

Taxonomy Taxonomy::read(const QString& path, const numerics::Progress& progress) {
    Taxonomy taxonomy;
    if (const QFileInfo info(path); info.isDir() || isDumpFile(path)) {
        taxonomy.readTaxdump(info.isDir() ? path : info.path(), progress);
    } else {
        taxonomy.unpack(path);
    }
    taxonomy.link();
    return taxonomy;
}

void Taxonomy::readTaxdump(const QString& folder, const numerics::Progress& progress) {
    // Fields are separated by tab, bar, tab, so every second cell is a bar.
    const auto readLines = [&](const QString& name, const std::function<void(std::uint32_t, TabbedCells)>& consume) {
        const QString path = dumpFile(folder, name);
        if (path.isEmpty()) {
            throw InputError({folder,
                              {},
                              Tr::tr("The folder has no %1.dmp, so it is not an NCBI taxdump.").arg(name),
                              Tr::tr("Unpack taxdump.tar.gz again.")});
        }
        qint64 lines = 0;
        m_sources.push_back(readTabbedLines(path, largestDump, progress, [&](TabbedCells cells, qint64 line) {
            const qint64 taxid = parseDigits(cells[0]).value_or(-1);
            if (taxid < 0 || taxid > largestTaxid || cells.size() < 3 || m_text.size() > mostNameBytes ||
                std::max(std::ssize(m_nodes) + std::ssize(m_merges), std::ssize(m_names)) > mostDumpTaxa) {
                throw InputError({path, Tr::tr("line %1").arg(line),
                                  Tr::tr("This is not a line of an NCBI taxdump of up to ten million taxa."),
                                  Tr::tr("Unpack taxdump.tar.gz again.")});
            }
            consume(static_cast<std::uint32_t>(taxid), cells);
            ++lines;
        }));
        if (lines == 0 && name != "merged") {
            throw emptyFile(path);
        }
    };
    const auto byTaxid = [](const auto& a, const auto& b) { return a.taxid < b.taxid; };

    std::vector<std::pair<std::uint32_t, qint64>> parents;
    readLines("nodes", [&](std::uint32_t taxid, TabbedCells cells) {
        m_nodes.push_back({taxid, -1, -1, parseRank(cells.size() > 4 ? cells[4] : "")});
        parents.emplace_back(taxid, parseDigits(cells[2]).value_or(0));
    });
    std::stable_sort(m_nodes.begin(), m_nodes.end(), byTaxid);
    indexTaxids();
    for (const auto& [taxid, parent] : std::exchange(parents, {})) {
        m_nodes[withTaxid(taxid)].parent = parent == taxid ? -1 : withTaxid(parent);
    }

    readLines("names", [&](std::uint32_t taxid, TabbedCells cells) {
        const int node = withTaxid(taxid);
        if (node >= 0 && cells.size() > 6 && (cells[6] == "scientific name" || isFormerName(cells[6]))) {
            const std::string_view text = cells[2].substr(0, longestName);
            m_names.push_back({static_cast<std::uint32_t>(m_text.size()), node, static_cast<std::uint8_t>(text.size()),
                               isFormerName(cells[6])});
            m_text.append(text.data(), std::ssize(text));
        }
    });
    // A plain name is never longer than its name, so the plain names fit in a copy of the text.
    std::string plain(m_text.size(), '\0');
    for (const Name& name : m_names) {
        plainName(textOf(name)).copy(plain.data() + name.start, name.length);
    }
    progress.checkCancelled();
    const auto keyOf = [&](const Name& name) {
        const std::string_view padded(plain.data() + name.start, name.length);
        return std::tuple(padded.substr(0, padded.find('\0')), name.node, name.start);
    };
    std::sort(m_names.begin(), m_names.end(), [&](const Name& a, const Name& b) { return keyOf(a) < keyOf(b); });

    std::vector<MergedTaxid> merges;
    if (!dumpFile(folder, "merged").isEmpty()) {
        readLines("merged", [&](std::uint32_t taxid, TabbedCells cells) {
            const int node = withTaxid(parseDigits(cells[2]).value_or(0));
            if (node >= 0 && std::ssize(merges) < mostDumpTaxa) {
                merges.push_back({taxid, node});
            }
        });
    }
    std::stable_sort(merges.begin(), merges.end(), byTaxid);
    m_merges = std::move(merges);
}

/// Finds each node's name and whether it forks, cuts a lineage that loops or is past the limit, and puts viruses under
/// their species.
void Taxonomy::link() {
    for (int index = static_cast<int>(m_names.size()) - 1; index >= 0; --index) {
        if (const Name& name = m_names[index]; !name.former) {
            m_nodes[name.node].name = index;
        }
    }
    Node* const nodes = m_nodes.data();
    for (Node& node : m_nodes) {
        int depth = 0;
        for (int above = node.parent; above >= 0 && depth < limits::lineageDepth; above = nodes[above].parent) {
            ++depth;
        }
        node.parent = depth < limits::lineageDepth ? node.parent : -1;
    }
    for (const VirusOfSpecies& pair : virusesOfSpecies) {
        const int virus = withTaxid(pair.virus);
        const int species = withTaxid(pair.species);
        if (isVirus(*this, virus) && isVirus(*this, species) && !isWithin(virus, species) &&
            !isWithin(species, virus)) {
            nodes[virus].parent = species;
            nodes[virus].rank = TaxonRank::Unranked;
        }
    }
    std::vector<char> hasChild(m_nodes.size());
    for (const Node& node : m_nodes) {
        if (node.parent >= 0) {
            nodes[node.parent].forks = std::exchange(hasChild[node.parent], 1) != 0;
        }
    }
}

QByteArray Taxonomy::packed() const {
    QByteArray bytes;
    const auto appendColumn = [&](const auto& rows, auto number) {
        for (const auto& row : rows) {
            appendPacked(bytes, number(row));
        }
    };
    const auto steps = [previous = std::uint32_t(0)](const auto& row) mutable {
        return row.taxid - std::exchange(previous, row.taxid);
    };
    appendColumn(std::vector{m_nodes.size(), m_merges.size(), m_names.size()}, std::identity());
    appendColumn(m_nodes, steps);
    appendColumn(m_nodes, [](const Node& node) { return node.parent + 1; });
    appendColumn(m_nodes, [](const Node& node) { return static_cast<int>(node.rank); });
    appendColumn(m_merges, steps);
    appendColumn(m_merges, [](const MergedTaxid& merge) { return merge.node; });
    appendColumn(m_names, [](const Name& name) { return name.node; });
    appendColumn(m_names, [](const Name& name) { return 2 * name.length + (name.former ? 1 : 0); });
    for (const Name& name : m_names) {
        bytes.append(textOf(name).data(), name.length);
    }
    // The whole of NCBI's taxonomy would take a minute at the highest level.
    return packedSignature.toByteArray() + qCompress(bytes, bytes.size() < (16 << 20) ? 9 : 1);
}

void Taxonomy::unpack(const QString& path) {
    const auto require = [&](bool intact) {
        if (!intact) {
            throw InputError({path,
                              {},
                              Tr::tr("This is not a taxonomy that Decant packed, or it is damaged."),
                              Tr::tr("Make it again from an NCBI taxdump.")});
        }
    };
    const auto file = openInput(path);
    require(file->read(packedSignature.size()) == packedSignature && file->size() <= largestPacked);
    const QByteArray length = file->peek(4);
    require(length.size() == 4 && qFromBigEndian<quint32>(length.constData()) <= largestPacked);
    m_text = qUncompress(file->readAll());
    require(m_text.size() <= largestPacked);
    if (!path.startsWith(':')) {
        m_sources.push_back(sourceFile(path));
    }

    QByteArrayView rest = m_text;
    const auto take = [&](qint64 end) {
        const qint64 number = takePacked(rest);
        require(number >= 0 && number < end);
        return number;
    };
    const auto takeTaxids = [&](auto& rows) {
        qint64 taxid = 0;
        for (auto& row : rows) {
            taxid += take(largestTaxid - taxid + 1);
            row.taxid = static_cast<std::uint32_t>(taxid);
        }
    };
    const qint64 mostRows = std::min<qint64>(mostDumpTaxa + 2, m_text.size());
    m_nodes.resize(take(mostRows));
    m_merges.resize(take(mostRows));
    m_names.resize(take(mostRows));
    const int nodes = size();
    takeTaxids(m_nodes);
    indexTaxids();
    for (Node& node : m_nodes) {
        node.parent = static_cast<int>(take(nodes + 1)) - 1;
    }
    for (Node& node : m_nodes) {
        node.rank = static_cast<TaxonRank>(take(static_cast<int>(TaxonRank::Strain) + 1));
    }
    takeTaxids(m_merges);
    for (MergedTaxid& merge : m_merges) {
        merge.node = static_cast<int>(take(nodes));
    }
    for (Name& name : m_names) {
        name.node = static_cast<int>(take(nodes));
    }
    for (Name& name : m_names) {
        const qint64 number = take(2 * (longestName + 1));
        name.length = static_cast<std::uint8_t>(number / 2);
        name.former = number % 2 == 1;
    }
    qint64 start = m_text.size() - rest.size();
    for (Name& name : m_names) {
        name.start = static_cast<std::uint32_t>(std::exchange(start, start + name.length));
    }
    require(start == m_text.size());
}

bool isTaxonomy(const QString& path) {
    return isDumpFile(path) || path.endsWith(".decant-taxonomy") || !dumpFile(path, "nodes").isEmpty();
}

} // namespace decant::io
