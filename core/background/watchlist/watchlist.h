#pragma once

#include "core/io/cohort/cohort.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace decant::background {

/// In order of urgency.
enum class Tier : std::uint8_t {
    NeverBackground, ///< The extended method calls it above background, whatever training saw.
    AlwaysListed,    ///< Can be either: scored like any taxon, and always listed.
    None,
};

struct WatchedOrganism {
    io::TaxonName organism;
    Tier tier = Tier::AlwaysListed;
    QStringList formerNames;
    std::vector<io::TaxonName> members; ///< What it stands for besides its descendants.
    io::OrganismClass organismClass = io::OrganismClass::Unknown;
    QString commonName; ///< What physicians call it, such as "HSV-1"; empty where that is its scientific name.
    QString chineseName;
};

/// The organisms that a laboratory never wants to overlook.
class Watchlist {
public:
    Watchlist() : Watchlist(std::vector<WatchedOrganism>()) {}
    explicit Watchlist(std::vector<WatchedOrganism> organisms);

    [[nodiscard]] const std::vector<WatchedOrganism>& organisms() const { return m_organisms; }

    /// The index of the organism that `taxon` is or descends from, by its own lineage or NCBI's. The nearest wins.
    [[nodiscard]] std::optional<int> find(const io::Taxon& taxon) const;
    [[nodiscard]] Tier tierOf(const io::Taxon& taxon) const;

    /// A list of these organisms alone, with the former names and members that this list knows them by.
    [[nodiscard]] Watchlist narrowedTo(const std::vector<io::TaxonName>& wanted) const;

    /// The list's name for a taxid, or else NCBI's; empty where neither has one.
    [[nodiscard]] QString nameOf(const QString& taxid) const;

    /// What physicians call the taxon, in the user's language; empty where that is its own name, or where neither
    /// this list nor the default one says.
    /// A strain that holds most of the detection's reads names it, as SARS-CoV-2 does its species.
    [[nodiscard]] QString commonNameOf(const io::Taxon& taxon, const io::Detection& detection = {}) const;

private:
    struct Lookup;

    /// Made at the first call, since it loads the taxonomy.
    [[nodiscard]] const Lookup& lookup() const;
    [[nodiscard]] std::optional<int> findExactly(const io::TaxonName& taxon) const;
    [[nodiscard]] std::optional<int> findByFirstWords(const QString& name) const;
    [[nodiscard]] std::optional<int> findAmong(const std::vector<io::TaxonName>& ancestors) const;
    [[nodiscard]] QString ownCommonName(const io::TaxonName& taxon) const;

    std::vector<WatchedOrganism> m_organisms;
    std::shared_ptr<Lookup> m_lookup;
};

/// The list that ships with Decant. It is model-labelled, and for the laboratory to review.
[[nodiscard]] const Watchlist& defaultWatchlist();

/// That list as a file, for a laboratory to edit.
[[nodiscard]] QByteArray defaultWatchlistFile();

/// Reads a table with the columns tier and taxid or name. Throws io::InputError.
[[nodiscard]] Watchlist readWatchlist(const QString& path);

/// A list of the organisms in the taxid and name columns of a table, as `known` knows them. Throws io::InputError.
[[nodiscard]] Watchlist readOrganisms(const QString& path, const Watchlist& known);

/// An organism as a person typed it: a taxid if it is all digits, else a name.
[[nodiscard]] io::TaxonName typedOrganism(const QString& text);

/// Organisms between semicolons.
[[nodiscard]] std::vector<io::TaxonName> typedOrganisms(const QString& text);

[[nodiscard]] QJsonObject toJson(const io::TaxonName& organism);
[[nodiscard]] io::TaxonName organismFromJson(const QJsonValue& json);

[[nodiscard]] QJsonArray toJson(const Watchlist& watchlist);
[[nodiscard]] Watchlist watchlistFromJson(const QJsonValue& json);

} // namespace decant::background
