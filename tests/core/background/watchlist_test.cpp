#include "core/background/watchlist/watchlist.h"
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
