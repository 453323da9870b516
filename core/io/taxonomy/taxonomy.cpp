#include "core/io/taxonomy/taxonomy.h"

#include "core/io/input_error.h"
#include "core/io/tables/grid.h"
#include "core/io/tr.h"

#include <QLocale>

#include <algorithm>
#include <iterator>
#include <list>
#include <mutex>
#include <optional>

namespace decant::io {
namespace {

constexpr qint64 taxidsInBlock = 16;
constexpr qint64 mostBlocks = 1 << 20;

/// Earlier taxonomies stay loaded, since a running job may still be using one.
struct ChosenTaxonomy {
    std::mutex mutex;
    QString path;
    std::list<Taxonomy> loaded;
    std::optional<Problem> failure;
    bool stale = true;
};

ChosenTaxonomy& chosenTaxonomy() {
    static ChosenTaxonomy chosen;
    return chosen;
}

} // namespace

std::string plainName(std::string_view name) {
    std::string plain(name);
    char* const start = plain.data();
    char* end = start;
    for (const char c : name) {
        if (c >= 'A' && c <= 'Z') {
            *end++ = static_cast<char>(c - 'A' + 'a');
        } else if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || (c & 0x80) != 0) {
            *end++ = c;
        } else if (end != start && end[-1] != ' ') {
            *end++ = ' ';
        }
    }
    plain.resize(end - start - (end != start && end[-1] == ' ' ? 1 : 0));
    return plain;
}

void Taxonomy::indexTaxids() {
    for (int node = 0; node < size() && m_nodes[node].taxid / taxidsInBlock < mostBlocks; ++node) {
        m_blocks.resize(m_nodes[node].taxid / taxidsInBlock + 1, node);
    }
}

int Taxonomy::withTaxid(qint64 taxid) const {
    if (taxid < 0) {
        return -1;
    }
    const qint64 block = taxid / taxidsInBlock;
    const auto first = m_nodes.begin() + (block < std::ssize(m_blocks) ? m_blocks[block] : 0);
    const auto last = block + 1 < std::ssize(m_blocks) ? m_nodes.begin() + m_blocks[block + 1] : m_nodes.end();
    const auto before = [taxid](const auto& one) { return one.taxid < taxid; };
    const auto node = std::partition_point(first, last, before);
    if (node != m_nodes.end() && node->taxid == taxid) {
        return static_cast<int>(node - m_nodes.begin());
    }
    const auto merge = std::partition_point(m_merges.begin(), m_merges.end(), before);
    return merge != m_merges.end() && merge->taxid == taxid ? merge->node : -1;
}

std::string_view Taxonomy::textOf(const Name& name) const {
    return {m_text.constData() + name.start, name.length};
}

std::vector<Taxonomy::Name> Taxonomy::entriesOf(const QString& name) const {
    const std::string plain = plainName(name.toStdString());
    if (plain.empty()) {
        return {};
    }
    const auto first = std::partition_point(m_names.begin(), m_names.end(),
                                            [&](const Name& one) { return plainName(textOf(one)) < plain; });
    return {first,
            std::find_if(first, m_names.end(), [&](const Name& one) { return plainName(textOf(one)) != plain; })};
}

std::vector<int> Taxonomy::named(const QString& name) const {
    const std::vector<Name> entries = entriesOf(name);
    const bool current = std::any_of(entries.begin(), entries.end(), [](const Name& one) { return !one.former; });
    std::vector<int> nodes;
    for (const Name& entry : entries) {
        if (entry.former != current && (nodes.empty() || nodes.back() != entry.node)) {
            nodes.push_back(entry.node);
        }
    }
    return nodes;
}

bool Taxonomy::goesBy(int node, const QString& name) const {
    if (const int own = m_nodes[node].name; own >= 0) {
        if (name == QLatin1String(textOf(m_names[own]).data(), m_names[own].length)) {
            return true;
        }
    }
    const std::vector<Name> entries = entriesOf(name);
    return std::any_of(entries.begin(), entries.end(), [node](const Name& one) { return one.node == node; });
}

QString Taxonomy::nameOf(int node) const {
    return m_nodes[node].name < 0 ? QString() : toText(textOf(m_names[m_nodes[node].name]));
}

QStringList Taxonomy::formerNamesOf(int node) const {
    QStringList names;
    for (const Name& name : m_names) {
        if (name.node == node && name.former) {
            names << toText(textOf(name));
        }
    }
    return names;
}

int Taxonomy::at(TaxonRank rank, int node) const {
    while (node >= 0 && rankOf(node) != rank) {
        node = parentOf(node);
    }
    return node;
}

bool Taxonomy::isWithin(int node, int clade) const {
    while (node >= 0 && node != clade) {
        node = parentOf(node);
    }
    return node >= 0;
}

const Taxonomy& ncbiTaxonomy() {
    ChosenTaxonomy& chosen = chosenTaxonomy();
    const std::scoped_lock lock(chosen.mutex);
    if (chosen.stale) {
        const QString builtIn = ":/ncbi.decant-taxonomy";
        try {
            chosen.failure.reset();
            chosen.loaded.push_back(Taxonomy::read(chosen.path.isEmpty() ? builtIn : chosen.path));
        } catch (const InputError& error) {
            chosen.failure = error.problem();
            chosen.loaded.push_back(Taxonomy::read(builtIn));
        }
        chosen.stale = false;
    }
    return chosen.loaded.back();
}

const Taxonomy& requiredTaxonomy() {
    const Taxonomy& taxonomy = ncbiTaxonomy();
    ChosenTaxonomy& chosen = chosenTaxonomy();
    const std::scoped_lock lock(chosen.mutex);
    if (chosen.failure) {
        throw InputError(*chosen.failure);
    }
    return taxonomy;
}

void useTaxonomy(const QString& path) {
    ChosenTaxonomy& chosen = chosenTaxonomy();
    const std::scoped_lock lock(chosen.mutex);
    chosen.stale = chosen.stale || !path.isEmpty() || !chosen.path.isEmpty();
    chosen.path = path;
}

QString ncbiTaxonomyTitle() {
    const Taxonomy& taxonomy = ncbiTaxonomy();
    return (taxonomy.sources().empty() ? Tr::tr("Built-in NCBI Taxonomy, %1 taxa")
                                       : Tr::tr("The laboratory's NCBI Taxonomy, %1 taxa"))
        .arg(QLocale().toString(taxonomy.size()));
}

} // namespace decant::io
