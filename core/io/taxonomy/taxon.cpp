#include "core/io/taxonomy/taxon.h"

#include "core/io/tables/headers.h"
#include "core/io/tr.h"

#include <QHash>

namespace decant::io {
namespace {

TaxonRank rankOfCode(char letter, bool below) {
    switch (letter) {
    case 'S':
    case 's':
        return below ? TaxonRank::Strain : TaxonRank::Species;
    case 'G':
    case 'g':
        return below ? TaxonRank::Complex : TaxonRank::Genus;
    case 't':
        return TaxonRank::Strain;
    default:
        return std::string_view("URDKPCOFdkpcof").find(letter) == std::string_view::npos ? TaxonRank::Unranked
                                                                                         : TaxonRank::AboveGenus;
    }
}

QHash<QString, TaxonRank> ranksByWord() {
    const std::initializer_list<std::pair<TaxonRank, const char*>> words{
        {TaxonRank::AboveGenus,
         "root cellularroot acellularroot realm domain superkingdom kingdom subkingdom superphylum "
         "phylum subphylum superclass class subclass infraclass cohort superorder order suborder "
         "infraorder parvorder superfamily family subfamily tribe subtribe"},
        {TaxonRank::Genus, "genus"},
        {TaxonRank::Complex, "subgenus section subsection series speciesgroup speciessubgroup complex speciescomplex"},
        {TaxonRank::Species, "species"},
        {TaxonRank::Strain, "strain subspecies serotype serogroup serovar biotype genotype isolate varietas subvariety "
                            "forma formaspecialis pathogroup morph leaf assembly sequence"}};
    QHash<QString, TaxonRank> ranks;
    for (const auto& [rank, list] : words) {
        for (const QString& word : QString(list).split(' ')) {
            ranks[word] = rank;
        }
    }
    return ranks;
}

} // namespace

TaxonRank parseRank(std::string_view text) {
    if (text.empty()) {
        return TaxonRank::Unknown;
    }
    if (text.find_first_not_of("0123456789", 1) == std::string_view::npos) {
        return rankOfCode(text.front(), text.size() > 1);
    }
    static const QHash<QString, TaxonRank> ranks = ranksByWord();
    return ranks.value(headerKey(toText(text)), TaxonRank::Unranked);
}

bool isAboveSpecies(TaxonRank rank) {
    return rank == TaxonRank::AboveGenus || rank == TaxonRank::Genus || rank == TaxonRank::Complex;
}

bool isWithinSpecies(TaxonRank rank) {
    return rank == TaxonRank::Species || rank == TaxonRank::Strain;
}

QString TaxonName::label() const {
    return name.isEmpty() ? Tr::tr("taxid %1").arg(taxid) : name;
}

Word wordOf(TaxonRank value) {
    switch (value) {
    case TaxonRank::Unknown:
        return {"unknown"};
    case TaxonRank::Unranked:
        return {"no rank"};
    case TaxonRank::AboveGenus:
        return {"above genus"};
    case TaxonRank::Genus:
        return {"genus"};
    case TaxonRank::Complex:
        return {"species group"};
    case TaxonRank::Species:
        return {"species"};
    case TaxonRank::Strain:
        return {"strain"};
    }
    return {};
}

Word wordOf(OrganismClass value) {
    switch (value) {
    case OrganismClass::Unknown:
        return {"unknown", QT_TRANSLATE_NOOP("Tr", "Class not known")};
    case OrganismClass::Bacterium:
        return {"bacterium", QT_TRANSLATE_NOOP("Tr", "Bacterium")};
    case OrganismClass::Virus:
        return {"virus", QT_TRANSLATE_NOOP("Tr", "Virus")};
    case OrganismClass::Fungus:
        return {"fungus", QT_TRANSLATE_NOOP("Tr", "Fungus")};
    case OrganismClass::Parasite:
        return {"parasite", QT_TRANSLATE_NOOP("Tr", "Parasite")};
    case OrganismClass::Other:
        return {"other", QT_TRANSLATE_NOOP("Tr", "Other organism")};
    }
    return {};
}

} // namespace decant::io
