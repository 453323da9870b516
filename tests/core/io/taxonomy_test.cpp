#include "core/io/taxonomy/kinship.h"
#include "core/io/taxonomy/taxonomy.h"
#include "tests/core/io/read_inputs.h"

#include <QRegularExpression>
#include <QScopeGuard>

namespace decant::tests {

class TaxonomyTest : public QObject {
    Q_OBJECT

    static QByteArray packedDump(const Scratch& scratch) {
        scratch.write("dump/nodes.dmp", taxdumpLines("9000001,7,species\n1,1,no rank\n7,1,genus\n"));
        scratch.write("dump/names.dmp", taxdumpLines("7,Novus,,scientific name\n9000001,Novus primus,,scientific name\n"
                                                     "9000001,Vetus primus,,synonym\n9000001,Smith 1900,,authority\n"));
        scratch.write("dump/merged.dmp", taxdumpLines("55,9000001\n"));
        return io::Taxonomy::read(scratch.path("dump")).packed();
    }

    static QString namesIn(const io::Cohort& cohort) {
        QStringList names;
        for (const io::Taxon& taxon : cohort.taxa) {
            names << taxon.name;
        }
        return names.join("; ");
    }

private Q_SLOTS:
    void aLaboratorysTaxdumpTakesThePlaceOfTheBuiltInOne() {
        const Scratch scratch;
        const auto restore = qScopeGuard([] { io::useTaxonomy({}); });
        io::useTaxonomy(scratch.write("new.decant-taxonomy", packedDump(scratch)));
        const io::Cohort cohort = cohortOf("taxid,a\n55,3\n");
        QCOMPARE(countsIn(cohort), "a: 55=3");
        QCOMPARE(cohort.taxa[0].name + '/' + cohort.taxa[0].genus, "Novus primus/Novus");
        QCOMPARE(io::allNamesOf({"55", {}}), QStringList({"Novus primus", "Vetus primus"}));
        DECANT_VERIFY_CONTAINS(cohort.sources.back().path, "new.decant-taxonomy");
    }

    void aTaxonomyThatIsGoneStopsNewResultsOnly() {
        const auto restore = qScopeGuard([] { io::useTaxonomy({}); });
        io::useTaxonomy(Scratch().path("gone.decant-taxonomy"));
        DECANT_VERIFY_CONTAINS(refusalOf("taxid,a\n562,3\n"), "gone.decant-taxonomy");
        QCOMPARE(io::described({{"562", {}}}).name, "Escherichia coli");
    }

    void aDamagedPackIsRefused() {
        const Scratch scratch;
        const QByteArray whole = packedDump(scratch);
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("qUncompress"));
        for (const QByteArray& bytes : {whole.left(whole.size() - 5), whole.left(19), whole.mid(1)}) {
            const QString path = scratch.write("bad.decant-taxonomy", bytes);
            DECANT_VERIFY_CONTAINS(refusal([&] { std::ignore = io::Taxonomy::read(path); }), "damaged");
        }
    }

    void theBuiltInOneIsThatOfTheSharedTaxdump() {
        DECANT_NEEDS_SHARED_DATA();
        QVERIFY(io::Taxonomy::read(sharedPath("data/taxdump")).packed() == io::ncbiTaxonomy().packed());
    }

    void aPlainTableIsNamedButNeitherMergedNorRenumbered() {
        const io::Cohort cohort = cohortOf("taxid,a\n562,9\n83333,4\n561,2\n11103,1\n2697049,5\n");
        QCOMPARE(countsIn(cohort), "a: 561?=2 562=9 11103=1 83333=4 2697049=5");
        QCOMPARE(cohort.taxa[1].name, "Escherichia coli");
        QCOMPARE(cohort.taxa[1].ancestors.back().taxid, "561");
        QCOMPARE(cohort.taxa[2].name, "Orthohepacivirus hominis");
        QVERIFY(cohort.notices.empty() && cohort.rank.isEmpty());
    }

    void organismsHaveTheirClass() {
        using enum io::OrganismClass;
        const std::vector<std::pair<io::TaxonName, io::OrganismClass>> taxa{{{"1639", {}}, Bacterium},
                                                                            {{"10298", {}}, Virus},
                                                                            {{"5207", {}}, Fungus},
                                                                            {{"5833", {}}, Parasite},
                                                                            {{"6204", {}}, Parasite},
                                                                            {{"9606", {}}, Other},
                                                                            {{{}, "Listeria sp. new"}, Bacterium},
                                                                            {{{}, "Listeria phage new"}, Virus},
                                                                            {{{}, "OTU 7"}, Unknown}};
        for (const auto& [taxon, expected] : taxa) {
            QVERIFY2(io::described({taxon}).organismClass == expected, qPrintable(taxon.label()));
        }
    }

    void aTaxonIsTheSameThroughRenamingAndMerging() {
        const std::vector<std::pair<io::TaxonName, io::TaxonName>> same{
            {{"11103", {}}, {"3052230", {}}},
            {{{}, "Propionibacterium acnes"}, {"1747", "Cutibacterium acnes"}},
            {{"10298", "Human alphaherpesvirus 1"}, {"3050292", "Simplexvirus humanalpha1"}},
            {{"17", "s__Bacillus_A anthracis"}, {"1392", {}}},
            {{"99999991", "Novus primus"}, {"99999992", "novus  primus"}}};
        for (const auto& [a, b] : same) {
            QVERIFY2(io::isSameTaxon(a, b) && io::isSameTaxon(b, a), qPrintable(a.label()));
        }
        QVERIFY(!io::isSameTaxon({"1282", "Streptococcus pneumoniae"}, {"1282", {}}));
        QVERIFY(!io::isSameTaxon({"2697049", {}}, {"694009", {}}));
        QVERIFY(!io::isSameTaxon({"562", {}}, {"561", {}}));
        QVERIFY(!io::isSameTaxon({}, {}));
    }

    void aVirusIsItsNewSpeciesAndNoSiblingOfIt() {
        QVERIFY(io::isSameTaxon({"64320", "Zika virus"}, {"3048459", "Orthoflavivirus zikaense"}));
        QVERIFY(io::isSameTaxon({"3048148"}, {{}, "Human metapneumovirus"}));
        QVERIFY(!io::isSameTaxon({"64320"}, {"3048443"}));
    }

    void aNameWithANoBreakSpaceIsKnown() {
        QVERIFY(io::isSameTaxon(cohortOf("name,a\nListeria\u00a0monocytogenes,4\n").taxa.at(0), {"1639"}));
    }

    void aTaxidThatOneReportConfirmsIsCheckedInTheNext() {
        const Scratch scratch;
        const QByteArray others = "taxid,name,reads\n562,Escherichia coli,1\n287,Pseudomonas aeruginosa,2\n";
        io::CohortRequest request;
        request.counts = {scratch.write("a.csv", others + "9606,Homo sapiens,3\n"),
                          scratch.write("b.csv", others + "9606,Listeria monocytogenes,4\n")};
        QCOMPARE(countsIn(io::readCohort(request)), "a: 287=2 562=1 9606h=3; b: 287=2 562=1 1639=4");
    }

    void theMostExactTaxonIsFoundAndAnUnclearOneIsNot() {
        io::TaxonIndex index;
        index.add({{}, "Haemophilus influenzae_E"}, 0);
        index.add({{}, "Haemophilus influenzae_F"}, 1);
        QVERIFY(index.find({{}, "s__Haemophilus influenzae_F"}) == 1);
        QVERIFY(!index.find({"727", {}}));
    }

    void relativesAreKnown() {
        const auto taxon = [](const char* taxid) { return io::described({{taxid, {}}}); };
        QVERIFY(io::isWithin({{"11053", {}}}, {{}, "Flaviviridae"}));
        QVERIFY(!io::isWithin({{"562", {}}}, {"1637", {}}));
        QVERIFY(io::areCloseRelatives(taxon("5207"), taxon("37769")));
        QVERIFY(io::areCloseRelatives(taxon("562"), taxon("624")));
        QVERIFY(!io::areCloseRelatives(taxon("562"), taxon("573")));
    }

    void namesDecideWhereTheNumbersAreNotNcbis() {
        const io::Cohort cohort = cohortOf("50\t9\t9\tU\t0\tunclassified\n50\t9\t0\tR\t1\troot\n"
                                           "9\t2\t2\tS\t131567\t  Listeria monocytogenes\n"
                                           "9\t3\t3\tS\t9606\t  Neisseria meningitidis_B\n"
                                           "9\t4\t4\tS\t632\t  UBA1 sp000000001\n");
        QCOMPARE(countsIn(cohort), "s/18: 1639=2 neisseria meningitidis_b=3 uba1 sp000000001=4");
        DECANT_VERIFY_CONTAINS(noticesIn(cohort), "identified by name");
    }

    void oneWrongTaxidIsNamedAndAnOldNameIsNoDisagreement() {
        const QByteArray table =
            "taxid,name,a\n1747,Propionibacterium acnes,1\n11103,Hepacivirus C,2\n562,Escherichia coli,3\n";
        QCOMPARE(noticesIn(cohortOf(table)), "");
        const io::Cohort cohort = cohortOf(table + "1282,Staphylococcus aureus,4\n");
        QCOMPARE(countsIn(cohort), "a: 562=3 1280=4 1747=1 11103=2");
        DECANT_VERIFY_CONTAINS(noticesIn(cohort), "\"Staphylococcus aureus\"");
    }

    void otuNumbersAreNoTaxids() {
        QCOMPARE(namesIn(cohortOf("#OTU ID\ta\ttaxonomy\n0\t5\tg__Listeria; s__monocytogenes\n"
                                  "1\t6\tg__Listeria; s__monocytogenes\n9606\t7\tg__Neisseria; s__\n")),
                 "Listeria monocytogenes (OTU 0); Listeria monocytogenes (OTU 1); Neisseria (OTU 9606)");
        QCOMPARE(namesIn(cohortOf("#OTU ID\ta\n1\t5\n2\t6\n")), "OTU 1; OTU 2");
    }

    void aLineageThatEndsInAFillerCountsForWhatItNames() {
        QCOMPARE(countsIn(cohortOf("taxonomy,a\ng__Listeria;s__uncultured bacterium,5\ng__Listeria;__,2\n"
                                   "g__Brucella;s__uncultured bacterium,3\n")),
                 "a: brucella=3 listeria=7");
    }
};

DECANT_TEST(TaxonomyTest)

} // namespace decant::tests

#include "taxonomy_test.moc"
