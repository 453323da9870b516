#include "core/background/watchlist/watchlist.h"
#include "core/io/taxonomy/kinship.h"
#include "core/io/taxonomy/taxonomy.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

namespace decant::tests {

class WatchlistTest : public QObject {
    Q_OBJECT

    using Tier = background::Tier;

    static Tier tierOf(const QString& taxid, const QString& name, const std::vector<io::TaxonName>& ancestors = {}) {
        return background::defaultWatchlist().tierOf({{taxid, name}, ancestors});
    }

private Q_SLOTS:
    void itMatchesByTaxidNameOrFormerName() {
        QCOMPARE(tierOf("1639", {}), Tier::NeverBackground);
        QCOMPARE(tierOf({}, "ESCHERICHIA  coli"), Tier::AlwaysListed);
        QCOMPARE(tierOf({}, "Human herpesvirus 4"), Tier::NeverBackground);
        QCOMPARE(tierOf({}, "[Candida] auris"), Tier::NeverBackground);
        QCOMPARE(tierOf("34062", "Moraxella osloensis"), Tier::None);
        QCOMPARE(tierOf({}, {}), Tier::None);
    }

    void descendantsMatchWithOrWithoutALineage() {
        QCOMPARE(tierOf("178876", {}), Tier::NeverBackground);
        QCOMPARE(tierOf("999999991", "Isolate 7", {{"2", "Bacteria"}, {"1763", {}}, {"77643", {}}}),
                 Tier::NeverBackground);
        QCOMPARE(tierOf("999999992", "Mycobacterium tuberculosis CDC1551", {{"1763", {}}}), Tier::NeverBackground);
        QCOMPARE(tierOf({}, "Human alphaherpesvirus 3 (varicella virus)"), Tier::NeverBackground);
    }

    void aBareTaxidMatchesByLineageAndByItsSpecies() {
        for (const char* taxid :
             {"3052464", "11053", "3052310", "11620", "3052462", "3048459", "3428213", "2844075", "1714621", "88456"}) {
            QVERIFY2(tierOf(taxid, {}) == Tier::NeverBackground, taxid);
        }
        QCOMPARE(tierOf("64495", {}), Tier::AlwaysListed);
    }

    void aNameOutranksAnotherOrganismsTaxid() {
        QCOMPARE(tierOf("632", "Ralstonia pickettii"), Tier::None);
        QCOMPARE(tierOf("34062", "s__Bacillus_A anthracis"), Tier::NeverBackground);
    }

    void physiciansNamesAreGivenForTheOrganismItself() {
        const background::Watchlist& list = background::defaultWatchlist();
        QCOMPARE(list.commonNameOf({{"10298", {}}}), "HSV-1");
        QCOMPARE(list.commonNameOf({{"3050299", "Lymphocryptovirus humangamma4"}}), "EBV");
        QCOMPARE(list.commonNameOf({{"3048459", "Orthoflavivirus zikaense"}}), "Zika virus");
        QCOMPARE(list.commonNameOf({{"147711", "Rhinovirus A"}}), "");
        const io::Taxon species{{"3418604", "Betacoronavirus pandemicum"}};
        QCOMPARE(list.commonNameOf(species, {0, 10, {{{"2697049", {}}, 9}}}), "SARS-CoV-2");
        QCOMPARE(list.commonNameOf(species), "SARS-related coronavirus");
        QCOMPARE(background::Watchlist().commonNameOf({{"10632", {}}}), "JC virus");
    }

    void everyRowOfTheDefaultHoldsToTheTaxonomy() {
        const io::Taxonomy& taxonomy = io::ncbiTaxonomy();
        for (const auto& watched : background::defaultWatchlist().organisms()) {
            std::vector<io::TaxonName> taxa = watched.members;
            taxa.push_back(watched.organism);
            for (const io::TaxonName& taxon : taxa) {
                const int node = taxonomy.withTaxid(taxon.taxid);
                QVERIFY2(node >= 0 && taxonomy.taxidOf(node) == taxon.taxid && taxonomy.goesBy(node, taxon.name),
                         qPrintable(taxon.name));
                QVERIFY2(io::described({taxon}).organismClass == watched.organismClass, qPrintable(taxon.name));
            }
            QVERIFY2(!watched.chineseName.isEmpty(), qPrintable(watched.organism.name));
        }
    }

    void aPhageIsNotItsHost() {
        QCOMPARE(tierOf({}, "Listeria phage A118"), Tier::None);
        QCOMPARE(tierOf({}, "Salmonella virus P22"), Tier::None);
    }

    void aMemberDoesNotStandForItsSiblings() {
        const auto only = [](const QString& typed) {
            return background::defaultWatchlist().narrowedTo({background::typedOrganism(typed)});
        };
        QVERIFY(only("Shigella").find({{"624", {}}}));
        QVERIFY(only("Shigella sonnei").find({{"624", {}}}));
        QVERIFY(!only("Shigella sonnei").find({{"623", "Shigella flexneri"}}));
        QVERIFY(only("3050292").find({{"10298", {}}}));
    }

    void theDefaultIsMarkedAndListsNoTaxidTwice() {
        DECANT_VERIFY_CONTAINS(background::defaultWatchlistFile().left(200), "model-labelled");
        QStringList taxids;
        for (const auto& watched : background::defaultWatchlist().organisms()) {
            taxids << watched.organism.taxid;
            for (const io::TaxonName& member : watched.members) {
                taxids << member.taxid;
            }
        }
        QVERIFY(!taxids.contains(QString()));
        QCOMPARE(taxids.removeDuplicates(), 0);
    }

    void aLaboratoryWritesItsOwn() {
        const Scratch scratch;
        const auto list = background::readWatchlist(
            scratch.write("a.csv", "Name,Tier\nMoraxella osloensis,1\nBacillus,Always listed\n"));
        QCOMPARE(list.tierOf({{"34062", "Moraxella osloensis"}}), Tier::NeverBackground);
        QCOMPARE(list.tierOf({{{}, "Bacillus subtilis"}}), Tier::AlwaysListed);
        const QString bad = scratch.write("b.csv", "taxid,tier\n562,high\n");
        DECANT_VERIFY_CONTAINS(refusal([&] { static_cast<void>(background::readWatchlist(bad)); }),
                               "“high” is no tier");
    }

    void ofTwoRowsThatIncludeAnOrganismTheMoreUrgentWins() {
        const Scratch scratch;
        const auto list = background::readWatchlist(
            scratch.write("a.csv", "name,tier,includes\nAnthrax,1,1392\nBacillus cereus group,2,1392\n"));
        QCOMPARE(list.tierOf({{"1392", {}}}), Tier::NeverBackground);
    }

    void numbersMayBeWrittenAsDataFramesWriteThem() {
        const Scratch scratch;
        const auto list = background::readWatchlist(
            scratch.write("a.tsv", "taxid\ttier\tincludes\n1773.0\t1.0\t1765.0\n562.0\t2.0\t229E virus\n"));
        QCOMPARE(list.tierOf({{"1773", {}}}), Tier::NeverBackground);
        QCOMPARE(list.tierOf({{"1765", {}}}), Tier::NeverBackground);
        QCOMPARE(list.tierOf({{"562", {}}}), Tier::AlwaysListed);
        QCOMPARE(list.tierOf({{{}, "229E virus"}}), Tier::AlwaysListed);
    }

    void aTaxidThatCouldNeverMatchIsRefused() {
        const Scratch scratch;
        const QString path = scratch.write("a.csv", "taxid,tier\n562,2\ntxid1773,1\n");
        DECANT_VERIFY_CONTAINS(refusal([&] { static_cast<void>(background::readWatchlist(path)); }),
                               "“txid1773” is no taxid");
    }
};

DECANT_TEST(WatchlistTest)

} // namespace decant::tests

#include "watchlist_test.moc"
