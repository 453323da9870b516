#pragma once

#include "core/io/cohort/cohort.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

namespace decant::background {

/// In order of urgency.
enum class Tier {
    NeverBackground, ///< The extended method calls it above background, whatever training saw.
    AlwaysListed,    ///< Can be either: scored like any taxon, and always listed.
    None,
};

struct WatchedOrganism {
    io::TaxonName organism;
    Tier tier = Tier::AlwaysListed;
    QStringList formerNames;
    std::vector<io::TaxonName> members; ///< Descendants and former taxids, for counts that carry no lineage.
};

/// The organisms that a laboratory never wants to overlook.
class Watchlist {
public:
    Watchlist() = default;
    explicit Watchlist(std::vector<WatchedOrganism> organisms);

    [[nodiscard]] const std::vector<WatchedOrganism>& organisms() const { return m_organisms; }

    /// The index of the organism that `taxon` is or descends from, by taxid, name or former name. The nearest wins.
    [[nodiscard]] std::optional<int> find(const io::Taxon& taxon) const;
    [[nodiscard]] Tier tierOf(const io::Taxon& taxon) const;

    /// A list of these organisms alone, with the former names and members that this list knows them by.
    [[nodiscard]] Watchlist narrowedTo(const std::vector<io::TaxonName>& wanted) const;

    /// The list's name for a taxid; empty where it has none.
    [[nodiscard]] QString nameOf(const QString& taxid) const;

private:
    [[nodiscard]] std::optional<int> findExactly(const io::TaxonName& taxon) const;
    [[nodiscard]] std::optional<int> findByFirstWords(const QString& name) const;

    std::vector<WatchedOrganism> m_organisms;
    QHash<QString, int> m_byTaxid;
    QHash<QString, int> m_byName;
    QHash<QString, QString> m_names;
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
