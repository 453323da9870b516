#include "core/background/watchlist/watchlist.h"

#include "core/io/taxonomy/kinship.h"
#include "core/io/taxonomy/placement.h"
#include "core/io/translations.h"

#include <QHash>

#include <algorithm>
#include <mutex>
#include <numeric>

namespace decant::background {
namespace {

QString plainWords(const QString& name) {
    return QString::fromStdString(io::plainName(name.toCaseFolded().toStdString()));
}

/// The species of a virus that NCBI ranks below one. A classifier that counts by species reports the virus as that.
std::optional<io::TaxonName> speciesOfVirus(const io::TaxonName& organism) {
    const io::Taxonomy& taxonomy = io::ncbiTaxonomy();
    const int node = io::nodeOf(taxonomy, organism);
    const int species = taxonomy.at(io::TaxonRank::Species, node);
    if (species < 0 || species == node || !io::isVirus(taxonomy, node)) {
        return std::nullopt;
    }
    return io::TaxonName{taxonomy.taxidOf(species), taxonomy.nameOf(species)};
}

} // namespace

/// Each gives the more urgent organism first.
struct Watchlist::Lookup {
    std::once_flag made;
    io::TaxonIndex own;
    io::TaxonIndex members;
    io::TaxonIndex species; ///< Of the viruses. Their siblings in it do not match.
    QHash<QString, int> byName;

    /// What each ancestor matched, by taxid and name. Thousands of taxa share a few hundred.
    QHash<std::pair<QString, QString>, std::optional<int>> ancestors;
    std::mutex ancestorsMutex;
};

Watchlist::Watchlist(std::vector<WatchedOrganism> organisms)
    : m_organisms(std::move(organisms)), m_lookup(std::make_shared<Lookup>()) {}

const Watchlist::Lookup& Watchlist::lookup() const {
    std::call_once(m_lookup->made, [this] {
        std::vector<int> order(m_organisms.size());
        std::iota(order.begin(), order.end(), 0);
        std::stable_sort(order.begin(), order.end(),
                         [this](int a, int b) { return m_organisms[a].tier < m_organisms[b].tier; });
        const auto name = [this](const QString& text, int index) {
            if (const QString words = plainWords(text); !words.isEmpty() && !m_lookup->byName.contains(words)) {
                m_lookup->byName.insert(words, index);
            }
        };
        // An organism's own row outranks its mention in another's.
        for (const int index : order) {
            m_lookup->own.add(m_organisms[index].organism, index);
            name(m_organisms[index].organism.name, index);
        }
        for (const int index : order) {
            const WatchedOrganism& watched = m_organisms[index];
            for (const QString& other : watched.formerNames + QStringList{watched.commonName, watched.chineseName}) {
                name(other, index);
            }
            for (const io::TaxonName& member : watched.members) {
                m_lookup->members.add(member, index);
                name(member.name, index);
            }
            if (const std::optional<io::TaxonName> species = speciesOfVirus(watched.organism)) {
                m_lookup->species.add(*species, index);
            }
        }
    });
    return *m_lookup;
}

std::optional<int> Watchlist::findExactly(const io::TaxonName& taxon) const {
    for (const io::TaxonIndex* index : {&lookup().own, &lookup().members}) {
        if (const std::vector<int> found = index->findAll(taxon); !found.empty()) {
            return found.front();
        }
    }
    const auto named = lookup().byName.constFind(plainWords(taxon.name));
    return named == lookup().byName.cend() ? std::nullopt : std::optional(*named);
}

std::optional<int> Watchlist::findByFirstWords(const QString& name) const {
    const QString words = plainWords(name.left(255));
    for (qsizetype end = words.lastIndexOf(' '); end > 0; end = words.lastIndexOf(' ', end - 1)) {
        if (const auto found = lookup().byName.constFind(words.first(end)); found != lookup().byName.cend()) {
            // A virus is named after its host: "Listeria phage A118" is no Listeria.
            const bool ofHost = io::namesVirus(words.sliced(end)) && !found.key().contains("virus");
            return ofHost ? std::nullopt : std::optional(*found);
        }
    }
    return std::nullopt;
}

std::optional<int> Watchlist::findAmong(const std::vector<io::TaxonName>& ancestors) const {
    const std::scoped_lock lock(m_lookup->ancestorsMutex);
    for (auto above = ancestors.rbegin(); above != ancestors.rend(); ++above) {
        auto known = m_lookup->ancestors.find({above->taxid, above->name});
        if (known == m_lookup->ancestors.end()) {
            known = m_lookup->ancestors.insert({above->taxid, above->name}, findExactly(*above));
        }
        if (*known) {
            return *known;
        }
    }
    return std::nullopt;
}

std::optional<int> Watchlist::find(const io::Taxon& taxon) const {
    if (m_organisms.empty()) {
        return std::nullopt;
    }
    if (const std::optional<int> itself = findExactly(taxon)) {
        return itself;
    }
    const io::Taxon inNcbi = io::described({{taxon.taxid, taxon.name}});
    const std::vector<int> viruses = lookup().species.findAll(taxon);
    std::optional<int> found = viruses.empty() ? findExactly(inNcbi) : viruses.front();
    for (const std::optional<int> other :
         {findAmong(taxon.ancestors), inNcbi.ancestors == taxon.ancestors ? std::nullopt : findAmong(inNcbi.ancestors),
          findByFirstWords(inNcbi.name)}) {
        if (other && (!found || m_organisms[*other].tier < m_organisms[*found].tier)) {
            found = other;
        }
    }
    return found;
}

Tier Watchlist::tierOf(const io::Taxon& taxon) const {
    const std::optional<int> organism = find(taxon);
    return organism ? m_organisms[*organism].tier : Tier::None;
}

Watchlist Watchlist::narrowedTo(const std::vector<io::TaxonName>& wanted) const {
    std::vector<WatchedOrganism> organisms;
    for (const io::TaxonName& taxon : wanted) {
        WatchedOrganism narrowed{taxon};
        if (const auto index = findExactly(taxon)) {
            const WatchedOrganism& known = m_organisms[*index];
            const auto member = std::find_if(known.members.begin(), known.members.end(),
                                             [&](const io::TaxonName& other) { return io::isSameTaxon(other, taxon); });
            // A member does not stand for its siblings, unless it is the organism under another name, or holds it.
            if (member != known.members.end() && !known.formerNames.contains(member->name) &&
                !io::isWithin({known.organism}, *member)) {
                narrowed.members = {*member};
            } else {
                narrowed = known;
                narrowed.members.push_back(taxon);
            }
        }
        organisms.push_back(std::move(narrowed));
    }
    return Watchlist(std::move(organisms));
}

QString Watchlist::nameOf(const QString& taxid) const {
    for (const WatchedOrganism& watched : m_organisms) {
        if (!taxid.isEmpty() && watched.organism.taxid == taxid && !watched.organism.name.isEmpty()) {
            return watched.organism.name;
        }
    }
    return io::described({{taxid, {}}}).name;
}

QString Watchlist::ownCommonName(const io::TaxonName& taxon) const {
    std::vector<int> rows = lookup().own.findAll(taxon);
    if (rows.empty()) {
        rows = lookup().species.findAll(taxon);
    }
    if (const int named = lookup().byName.value(plainWords(taxon.name), -1); rows.size() != 1 && named >= 0) {
        // The other names of a genus or a group are those of its members.
        const WatchedOrganism& watched = m_organisms[named];
        if (watched.formerNames.contains(taxon.name) && !io::isAboveSpecies(io::described({watched.organism}).rank)) {
            rows = {named};
        }
    }
    // A species that holds several listed viruses does not say which it is.
    if (rows.size() != 1) {
        return {};
    }
    const WatchedOrganism& watched = m_organisms[rows.front()];
    return io::speaksChinese() && !watched.chineseName.isEmpty() ? watched.chineseName : watched.commonName;
}

QString Watchlist::commonNameOf(const io::Taxon& taxon, const io::Detection& detection) const {
    std::vector<io::StrainReads> rows = detection.strains;
    std::erase_if(rows, [&](const io::StrainReads& row) { return 2 * row.reads <= detection.reads; });
    std::stable_sort(rows.begin(), rows.end(), [](const auto& a, const auto& b) { return a.reads < b.reads; });
    rows.push_back({{taxon.taxid, taxon.name}});
    for (const io::StrainReads& row : rows) {
        for (const Watchlist* list : {this, &defaultWatchlist()}) {
            if (QString name = list->ownCommonName(row.strain); !name.isEmpty()) {
                return name.compare(taxon.name, Qt::CaseInsensitive) == 0 ? QString() : name;
            }
        }
    }
    return {};
}

io::TaxonName typedOrganism(const QString& text) {
    const QString trimmed = text.trimmed();
    const bool digits = std::all_of(trimmed.begin(), trimmed.end(), [](QChar letter) { return letter.isDigit(); });
    return digits ? io::TaxonName{trimmed, {}} : io::TaxonName{{}, trimmed};
}

} // namespace decant::background
