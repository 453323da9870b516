#include "core/background/vocabulary.h"
#include "core/background/watchlist/watchlist.h"
#include "core/io/files/input_file.h"
#include "core/io/quoting.h"
#include "core/io/saved/json_values.h"
#include "core/io/tables/numbers.h"
#include "core/io/tables/small_table.h"
#include "core/io/tr.h"

namespace decant::background {
namespace {

constexpr QLatin1String defaultWatchlistPath(":/watchlist.tsv");

QStringList itemsIn(const QString& cell) {
    QStringList items;
    for (const QString& item : cell.split(';')) {
        if (!item.trimmed().isEmpty()) {
            items << item.trimmed();
        }
    }
    return items;
}

/// A taxid, a name, or a taxid followed by its name.
io::TaxonName memberIn(const QString& item) {
    const QString taxid = io::taxidIn(item.section(' ', 0, 0));
    return {taxid, taxid.isEmpty() ? item : item.section(' ', 1).trimmed()};
}

/// From a row whose first cells are a taxid and a name.
io::TaxonName organismIn(const io::SmallTableRow& row, const QString& path) {
    if (row.cells[0].isEmpty() && row.cells[1].isEmpty()) {
        throw io::InputError(
            {path, row.place, Tr::tr("This row names no organism."), Tr::tr("Give a taxid or a name.")});
    }
    if (row.cells[0] != io::taxidIn(row.cells[0])) {
        throw io::InputError({path, row.place, Tr::tr("“%1” is no taxid.").arg(io::excerpt(row.cells[0])),
                              Tr::tr("Give a taxid or a name.")});
    }
    return {row.cells[0], row.cells[1]};
}

Tier tierIn(const io::SmallTableRow& row, const QString& path) {
    const QString tier = row.cells[2].simplified().toLower().replace(' ', '_');
    const std::optional<double> number = io::parseNumber(tier.toStdString()).value({});
    if (number == 1 || tier == io::keyOf(Tier::NeverBackground)) {
        return Tier::NeverBackground;
    }
    if (number == 2 || tier == io::keyOf(Tier::AlwaysListed)) {
        return Tier::AlwaysListed;
    }
    throw io::InputError(
        {path, row.place, Tr::tr("“%1” is no tier.").arg(row.cells[2]),
         Tr::tr("Give 1 for an organism that is never background, or 2 for one that is always listed.")});
}

void requireOrganisms(bool any, const QString& path) {
    if (!any) {
        throw io::InputError(
            {path, {}, Tr::tr("The list holds no organism."), Tr::tr("Add a row for each, under the header.")});
    }
}

} // namespace

std::vector<io::TaxonName> typedOrganisms(const QString& text) {
    std::vector<io::TaxonName> organisms;
    for (const QString& item : itemsIn(text)) {
        organisms.push_back(typedOrganism(item));
    }
    return organisms;
}

const Watchlist& defaultWatchlist() {
    static const Watchlist watchlist = readWatchlist(defaultWatchlistPath);
    return watchlist;
}

QByteArray defaultWatchlistFile() {
    return io::openInput(defaultWatchlistPath)->readAll();
}

Watchlist readWatchlist(const QString& path) {
    std::vector<WatchedOrganism> organisms;
    for (const io::SmallTableRow& row : io::readSmallTable(path, {{io::taxidHeaders(), false},
                                                                  {io::taxonNameHeaders(), false},
                                                                  {{"tier"}},
                                                                  {{"former_names", "synonyms"}, false},
                                                                  {{"includes"}, false},
                                                                  {{"class"}, false},
                                                                  {{"common_name"}, false},
                                                                  {{"chinese_name"}, false}})) {
        WatchedOrganism watched{organismIn(row, path), tierIn(row, path), itemsIn(row.cells[3])};
        for (const QString& item : itemsIn(row.cells[4])) {
            watched.members.push_back(memberIn(item));
        }
        watched.organismClass = io::fromKey<io::OrganismClass>(row.cells[5].toLower()).value_or(watched.organismClass);
        watched.commonName = row.cells[6];
        watched.chineseName = row.cells[7];
        organisms.push_back(std::move(watched));
    }
    requireOrganisms(!organisms.empty(), path);
    return Watchlist(std::move(organisms));
}

Watchlist readOrganisms(const QString& path, const Watchlist& known) {
    std::vector<io::TaxonName> organisms;
    for (const auto& row : io::readSmallTable(path, {{io::taxidHeaders(), false}, {io::taxonNameHeaders(), false}})) {
        organisms.push_back(organismIn(row, path));
    }
    requireOrganisms(!organisms.empty(), path);
    return known.narrowedTo(organisms);
}

QJsonObject toJson(const io::TaxonName& organism) {
    return {{"taxid", organism.taxid}, {"name", organism.name}};
}

io::TaxonName organismFromJson(const QJsonValue& json) {
    return {json["taxid"].toString(), json["name"].toString()};
}

QJsonArray toJson(const Watchlist& watchlist) {
    return io::toJsonArray(watchlist.organisms(), [](const WatchedOrganism& watched) {
        QJsonObject json = toJson(watched.organism);
        json["tier"] = io::keyOf(watched.tier);
        json["former_names"] = QJsonArray::fromStringList(watched.formerNames);
        json["includes"] = io::toJsonArray(watched.members, [](const io::TaxonName& member) { return toJson(member); });
        json["class"] = io::keyOf(watched.organismClass);
        json["common_name"] = watched.commonName;
        json["chinese_name"] = watched.chineseName;
        return json;
    });
}

Watchlist watchlistFromJson(const QJsonValue& json) {
    return Watchlist(io::fromJsonArray(json, [](const QJsonValue& watched) {
        return WatchedOrganism{
            organismFromJson(watched),
            io::fromKey<Tier>(watched["tier"].toString()).value_or(Tier::NeverBackground),
            watched["former_names"].toVariant().toStringList(),
            io::fromJsonArray(watched["includes"], organismFromJson),
            io::fromKey<io::OrganismClass>(watched["class"].toString()).value_or(io::OrganismClass::Unknown),
            watched["common_name"].toString(),
            watched["chinese_name"].toString()};
    }));
}

} // namespace decant::background
