#include "core/background/watchlist/watchlist.h"

#include <algorithm>
#include <numeric>

namespace decant::background {
namespace {

/// Lower-case words without punctuation, so that "[Candida] auris" is "Candida auris".
QString plainWords(QString name) {
    for (QChar& letter : name) {
        letter = letter.isLetterOrNumber() ? letter.toCaseFolded() : QChar(' ');
    }
    return std::move(name).simplified();
}

} // namespace

Watchlist::Watchlist(std::vector<WatchedOrganism> organisms) : m_organisms(std::move(organisms)) {
    // An organism's own row outranks its mention in another's, and of two rows the more urgent wins.
    const auto enter = [this](int index, const io::TaxonName& taxon) {
        if (!taxon.taxid.isEmpty()) {
            m_byTaxid.insert(taxon.taxid, index);
            m_names.insert(taxon.taxid, taxon.name);
        }
        if (const QString words = plainWords(taxon.name); !words.isEmpty()) {
            m_byName.insert(words, index);
        }
    };
    std::vector<int> order(m_organisms.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [this](int a, int b) { return m_organisms[a].tier > m_organisms[b].tier; });
    for (const int index : order) {
        for (const QString& name : m_organisms[index].formerNames) {
            enter(index, {{}, name});
        }
        for (const io::TaxonName& member : m_organisms[index].members) {
            enter(index, member);
        }
    }
    for (const int index : order) {
        enter(index, m_organisms[index].organism);
    }
}

std::optional<int> Watchlist::findExactly(const io::TaxonName& taxon) const {
    int found = m_byTaxid.value(taxon.taxid, -1);
    if (found < 0 && !m_byName.isEmpty()) {
        found = m_byName.value(plainWords(taxon.name), -1);
    }
    return found < 0 ? std::nullopt : std::optional(found);
}

std::optional<int> Watchlist::findByFirstWords(const QString& name) const {
    const QString words = plainWords(name);
    for (qsizetype end = words.lastIndexOf(' '); end > 0; end = words.lastIndexOf(' ', end - 1)) {
        if (const auto found = m_byName.constFind(words.first(end)); found != m_byName.cend()) {
            // A virus is named after its host: "Listeria phage A118" is no Listeria.
            const QString next = words.sliced(end + 1).section(' ', 0, 0);
            const bool parasite = (next.endsWith("phage") || next.endsWith("virus")) && !found.key().contains("virus");
            return parasite ? std::nullopt : std::optional(*found);
        }
    }
    return std::nullopt;
}

std::optional<int> Watchlist::find(const io::Taxon& taxon) const {
    if (const auto itself = findExactly(taxon); itself || m_organisms.empty()) {
        return itself;
    }
    const std::optional<int> named = findByFirstWords(taxon.name);
    for (std::size_t depth = taxon.ancestors.size(); depth > 0; --depth) {
        if (const auto above = findExactly(taxon.ancestors[depth - 1])) {
            return named && m_organisms[*named].tier < m_organisms[*above].tier ? named : above;
        }
    }
    return named;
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
            const auto member = std::find_if(known.members.begin(), known.members.end(), [&](const auto& other) {
                return taxon.taxid.isEmpty() ? plainWords(other.name) == plainWords(taxon.name)
                                             : other.taxid == taxon.taxid;
            });
            // A member does not stand for its siblings, unless it is the organism under another name.
            if (member != known.members.end() && !known.formerNames.contains(member->name)) {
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
    return m_names.value(taxid);
}

io::TaxonName typedOrganism(const QString& text) {
    const QString trimmed = text.trimmed();
    const bool digits = std::all_of(trimmed.begin(), trimmed.end(), [](QChar letter) { return letter.isDigit(); });
    return digits ? io::TaxonName{trimmed, {}} : io::TaxonName{{}, trimmed};
}

} // namespace decant::background
