#include "core/io/counts/count_file.h"

#include "core/io/tables/headers.h"

#include <QHash>

namespace decant::io {
namespace {

Rank rankOfCode(char letter, bool below) {
    switch (letter) {
    case 'S':
    case 's':
        return below ? Rank::Strain : Rank::Species;
    case 'G':
    case 'g':
        return below ? Rank::Complex : Rank::Genus;
    case 't':
        return Rank::Strain;
    default:
        return std::string_view("URDKPCOFdkpcof").find(letter) == std::string_view::npos ? Rank::Unranked
                                                                                         : Rank::AboveGenus;
    }
}

QHash<QString, Rank> ranksByWord() {
    const std::initializer_list<std::pair<Rank, const char*>> words{
        {Rank::AboveGenus, "root cellularroot acellularroot realm domain superkingdom kingdom subkingdom superphylum "
                           "phylum subphylum superclass class subclass infraclass cohort superorder order suborder "
                           "infraorder parvorder superfamily family subfamily tribe subtribe"},
        {Rank::Genus, "genus"},
        {Rank::Complex, "subgenus section subsection series speciesgroup speciessubgroup complex speciescomplex"},
        {Rank::Species, "species"},
        {Rank::Strain, "strain subspecies serotype serogroup serovar biotype genotype isolate varietas subvariety "
                       "forma formaspecialis pathogroup morph leaf assembly sequence"}};
    QHash<QString, Rank> ranks;
    for (const auto& [rank, list] : words) {
        for (const QString& word : QString(list).split(' ')) {
            ranks[word] = rank;
        }
    }
    return ranks;
}

} // namespace

Rank parseRank(std::string_view text) {
    if (text.empty()) {
        return Rank::Unknown;
    }
    if (text.find_first_not_of("0123456789", 1) == std::string_view::npos) {
        return rankOfCode(text.front(), text.size() > 1);
    }
    static const QHash<QString, Rank> ranks = ranksByWord();
    return ranks.value(headerKey(toText(text)), Rank::Unranked);
}

QString rankKey(Rank rank) {
    static const QStringList keys{"", "", "above genus", "genus", "species group", "species", "strain"};
    return keys[static_cast<int>(rank)];
}

} // namespace decant::io
