#include "core/io/taxonomy/kinship.h"

#include "core/io/taxonomy/placement.h"

#include <algorithm>
#include <iterator>

namespace decant::io {
namespace {

/// What a taxon is known by. A part that does not apply is empty.
struct TaxonKeys {
    QString taxid;
    QString name;
    QString node;
    bool listed = false; ///< NCBI knows its taxid, so its name alone does not make it another listed taxon.
};

TaxonKeys taxonKeysOf(const TaxonName& taxon) {
    const Taxonomy& taxonomy = ncbiTaxonomy();
    const bool trusted = !taxon.taxid.isEmpty() && checkTaxid(taxonomy, taxon) != TaxidCheck::Contradicted;
    int node = trusted ? taxonomy.withTaxid(taxon.taxid) : -1;
    const bool listed = node >= 0;
    node = listed ? node : nodeNamed(taxonomy, taxon.name);
    if (node >= 0 && taxonomy.isOnlyChild(node) && taxonomy.rankOf(taxonomy.parentOf(node)) == TaxonRank::Species &&
        isVirus(taxonomy, node)) {
        node = taxonomy.parentOf(node);
    }
    const QString name = taxon.name.mid(1, 2) == u"__" ? taxon.name.mid(3) : taxon.name;
    return {trusted ? taxon.taxid : QString(), QString::fromStdString(plainName(name.toCaseFolded().toStdString())),
            node < 0 ? QString() : QString::number(node), listed};
}

/// The class of what lies in a taxon of this name. Unknown for most names.
OrganismClass classOfClade(const QString& name) {
    using enum OrganismClass;
    static const QHash<QString, OrganismClass> classes{
        {"Bacteria", Bacterium},  {"Viruses", Virus},      {"Fungi", Fungus},
        {"Nematoda", Parasite},   {"Eukaryota", Parasite}, {"Platyhelminthes", Parasite},
        {"Archaea", Other},       {"Metazoa", Other},      {"Acanthocephala", Parasite},
        {"Viridiplantae", Other}, {"Rhodophyta", Other},   {"other entries", Other}};
    return classes.value(name.mid(1, 2) == u"__" ? name.mid(3) : name, Unknown);
}

OrganismClass classOfLineage(const std::vector<TaxonName>& ancestors, const QString& name) {
    // Reads that stop this high could be a fungus's, a parasite's or the patient's.
    if (name == u"Eukaryota" || name == u"Opisthokonta") {
        return OrganismClass::Unknown;
    }
    OrganismClass found = classOfClade(name);
    for (auto above = ancestors.rbegin(); above != ancestors.rend() && found == OrganismClass::Unknown; ++above) {
        found = classOfClade(above->name);
    }
    return found;
}

/// From the root down to the node.
std::vector<TaxonName> lineageDownTo(const Taxonomy& taxonomy, int node) {
    std::vector<TaxonName> lineage;
    for (; node >= 0; node = taxonomy.parentOf(node)) {
        lineage.push_back({taxonomy.taxidOf(node), taxonomy.nameOf(node)});
    }
    std::reverse(lineage.begin(), lineage.end());
    return lineage;
}

/// The node of the taxon, or else of the nearest thing above it that the taxonomy knows.
int nearestNode(const Taxonomy& taxonomy, const Taxon& taxon) {
    int node = nodeOf(taxonomy, taxon);
    node = node < 0 ? nodeAbove(taxonomy, taxon.name) : node;
    for (auto above = taxon.ancestors.rbegin(); above != taxon.ancestors.rend() && node < 0; ++above) {
        node = nodeOf(taxonomy, *above);
    }
    return node;
}

} // namespace

void TaxonIndex::add(const TaxonName& taxon, int value) {
    const auto enter = [&](char kind, const QString& key) {
        if (key.isEmpty()) {
            return;
        }
        if (std::vector<int>& values = m_values[kind + key]; values.empty() || values.back() != value) {
            values.push_back(value);
        }
    };
    const TaxonKeys keys = taxonKeysOf(taxon);
    enter('t', keys.taxid);
    enter('a', keys.name);
    enter('u', keys.listed ? QString() : keys.name);
    enter('n', keys.node);
}

std::vector<int> TaxonIndex::findAll(const TaxonName& taxon) const {
    if (m_values.isEmpty()) {
        return {};
    }
    const TaxonKeys keys = taxonKeysOf(taxon);
    for (const QString& key : {'t' + keys.taxid, (keys.listed ? 'u' : 'a') + keys.name, 'n' + keys.node}) {
        if (const auto found = m_values.constFind(key); found != m_values.cend()) {
            return *found;
        }
    }
    return {};
}

std::optional<int> TaxonIndex::find(const TaxonName& taxon) const {
    const std::vector<int> values = findAll(taxon);
    return values.size() == 1 ? std::optional(values.front()) : std::nullopt;
}

bool isSameTaxon(const TaxonName& a, const TaxonName& b) {
    TaxonIndex index;
    index.add(a, 0);
    return index.find(b).has_value();
}

Taxon described(Taxon taxon) {
    const Taxonomy& taxonomy = ncbiTaxonomy();
    const int own = nodeOf(taxonomy, taxon);
    const int nearest = own >= 0 ? own : nearestNode(taxonomy, taxon);
    if (own >= 0) {
        taxon.name = taxon.name.isEmpty() ? taxonomy.nameOf(own) : taxon.name;
    }
    if (own >= 0 && taxon.rank == TaxonRank::Unknown) {
        taxon.rank = taxonomy.rankOf(own);
        if (taxon.rank == TaxonRank::Unranked && taxonomy.at(TaxonRank::Species, own) >= 0) {
            taxon.rank = TaxonRank::Strain;
        }
    }
    const int above = own >= 0 ? taxonomy.parentOf(own) : nearest;
    if (taxon.ancestors.empty()) {
        taxon.ancestors = lineageDownTo(taxonomy, above);
    }
    if (taxon.organismClass == OrganismClass::Unknown) {
        taxon.organismClass = classOfLineage(taxon.ancestors, taxon.name);
    }
    // A file's lineage may skip the kingdom that tells a fungus or a plant from other eukaryotes.
    if (above >= 0 &&
        (taxon.organismClass == OrganismClass::Unknown || taxon.organismClass == OrganismClass::Parasite)) {
        taxon.organismClass = classOfLineage(lineageDownTo(taxonomy, above), taxon.name);
    }
    if (taxon.organismClass == OrganismClass::Unknown && namesVirus(taxon.name)) {
        taxon.organismClass = OrganismClass::Virus;
    }
    if (const int genus = taxonomy.at(TaxonRank::Genus, nearest); genus >= 0 && taxon.genus.isEmpty()) {
        taxon.genus = taxonomy.nameOf(genus);
    }
    return taxon;
}

bool isWithin(const Taxon& taxon, const TaxonName& clade) {
    TaxonIndex index;
    index.add(clade, 0);
    const auto isClade = [&](const TaxonName& other) { return index.find(other).has_value(); };
    const Taxonomy& taxonomy = ncbiTaxonomy();
    return isClade(taxon) || taxonomy.isWithin(nearestNode(taxonomy, taxon), nodeOf(taxonomy, clade)) ||
           std::any_of(taxon.ancestors.begin(), taxon.ancestors.end(), isClade);
}

QStringList allNamesOf(const TaxonName& taxon) {
    const Taxonomy& taxonomy = ncbiTaxonomy();
    QStringList names{taxon.name};
    if (const int node = nodeOf(taxonomy, taxon); node >= 0) {
        names << taxonomy.nameOf(node) << taxonomy.formerNamesOf(node);
    }
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

QString kinOf(const Taxon& taxon) {
    const QString genus = taxon.genus.section('_', 0, 0);
    // By their genomes these two are one genus, and GTDB has made them so.
    return genus == u"Shigella" ? QStringLiteral("Escherichia") : genus;
}

bool areCloseRelatives(const Taxon& a, const Taxon& b) {
    const auto holds = [](const Taxon& above, const Taxon& below) {
        return std::any_of(below.ancestors.begin(), below.ancestors.end(),
                           [&](const TaxonName& ancestor) { return ancestor.key() == above.key(); });
    };
    const QString kin = kinOf(a);
    return (!kin.isEmpty() && kin == kinOf(b)) || holds(a, b) || holds(b, a);
}

} // namespace decant::io
