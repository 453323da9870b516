#include "core/singlecell/taxonomy/label_source.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

namespace decant::tests {

class TaxonomyTest : public QObject {
    Q_OBJECT

    static io::Assembly assembly() {
        const std::string bases(134, 'A');
        return {{}, {{"a", "a", bases}, {"b", "b", bases}, {"b (2)", "b", bases}, {"c", "c", bases}}};
    }

    static singlecell::taxonomy::Labelling imported(const QByteArray& text) {
        const Scratch scratch;
        return singlecell::taxonomy::importLabels(scratch.write("labels", text), assembly(), nullptr);
    }

    static QStringList names(const singlecell::taxonomy::Labels& labels) {
        QStringList found;
        for (const singlecell::taxonomy::Label& label : labels.contigs) {
            found << (label.taxon >= 0 ? labels.taxa[label.taxon].name : QString());
        }
        return found;
    }

private Q_SLOTS:
    void namesGiveTheirSpecies_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("isSpecies");
        QTest::newRow("Escherichia coli O157:H7") << "Escherichia coli" << true;
        QTest::newRow("d__Bacteria;g__Escherichia;s__Escherichia_coli") << "Escherichia coli" << true;
        QTest::newRow("Candidatus Pelagibacter ubique HTCC1062") << "Candidatus Pelagibacter ubique" << true;
        QTest::newRow("Synechococcus sp. WH 8102") << "Synechococcus sp. WH 8102" << true;
        QTest::newRow("Candidatus Pelagibacter") << "Candidatus Pelagibacter" << false;
        QTest::newRow("Bacillus cereus group") << "Bacillus cereus group" << false;
        QTest::newRow("Pseudomonas sp.") << "Pseudomonas sp." << false;
        QTest::newRow("cellular organisms") << "cellular organisms" << false;
    }

    void namesGiveTheirSpecies() {
        const singlecell::taxonomy::LabelTaxon taxon = singlecell::taxonomy::taxonNamed(QTest::currentDataTag());
        QTEST(taxon.name, "name");
        QTEST(taxon.isSpecies, "isSpecies");
    }

    void aTargetIsWholeWordsAPatternOrATaxid() {
        const singlecell::taxonomy::LabelTaxon taxon{"Lactobacillus iners", 147802, true, {"Bacteria", "Bacillota"}};
        for (const char* pattern : {"lactobacillus", "Lacto*", "L* iners", "Bacillota", "147802"}) {
            QVERIFY2(taxon.matches(pattern), pattern);
        }
        for (const char* pattern : {"Bacillus", "1478", "(", ""}) {
            QVERIFY2(!taxon.matches(pattern), pattern);
        }
    }

    void supportComesFromTheKmerRuns() {
        const auto labels = *imported("C\ta\tEscherichia coli K-12 (taxid 83333)\t134\t83333:30 562:30 A:20 0:20\r\n"
                                      "U\tb\tunclassified (taxid 0)\t134\t0:100\r\n"
                                      "C\tb\tEscherichia coli (taxid 562)\t134\t0:98 562:2\r\n")
                                 .labels;
        QCOMPARE(names(labels), QStringList({"Escherichia coli", "", "Escherichia coli", ""}));
        QCOMPARE(labels.contigs[0].support, 0.75F);
        QCOMPARE(labels.contigs[2].support, 0.02F);
        QCOMPARE(labels.contigs[1].taxon, singlecell::taxonomy::Label::unclassified);
        QCOMPARE(labels.contigs[3].taxon, singlecell::taxonomy::Label::unexamined);
    }

    void bareTaxidsAreTakenWithAWarning() {
        const singlecell::taxonomy::Labelling labelling = imported("C\ta\t562\t134\t562:100\n");
        QVERIFY(!labelling.labels->taxa[0].isSpecies);
        DECANT_VERIFY_CONTAINS(labelling.problem->remedy, "--use-names");
    }

    void aTableNeedsNoHeader() {
        const QStringList expected{"Ralstonia pickettii", "", "", "Homo sapiens"};
        QCOMPARE(names(*imported("a\tRalstonia pickettii\nb\tNA\nc\tHomo sapiens\n").labels), expected);
        QCOMPARE(names(*imported("Contig,Taxon\n>c length=134,Homo sapiens\na,Ralstonia_pickettii\n").labels),
                 expected);
    }

    void aTaxidWithADecimalPointIsNoName() {
        QCOMPARE(names(*imported("a\t562.0\nc\t1,423\n").labels), QStringList({"taxid 562", "", "", "taxid 1423"}));
    }

    void aTableMayHaveItsColumnsInAnyOrder() {
        QCOMPARE(names(*imported("d__Bacteria;s__Ralstonia pickettii\ta\nd__Eukaryota;s__Homo sapiens\tc\n").labels),
                 QStringList({"Ralstonia pickettii", "", "", "Homo sapiens"}));
        QCOMPARE(names(*imported("Species;Note;Contig\nHomo sapiens;seen twice;a\n").labels).first(), "Homo sapiens");
        DECANT_VERIFY_CONTAINS(refusal([] { imported("a\tHomo sapiens\tMus musculus\n"); }), "column");
    }

    void anotherAssemblysLabelsAreRefused() {
        DECANT_VERIFY_CONTAINS(refusal([] { imported("C\ta\t562\t135\t562:101\n"); }),
                               "line 1: Contig a has another length");
        DECANT_VERIFY_CONTAINS(refusal([] { imported("x\tHomo sapiens\n"); }),
                               "labels none of this assembly's contigs");
        DECANT_VERIFY_CONTAINS(refusal([] { imported("C\ta\t562\t134\t562:100\nC\tb\t562\t134\t562\n"); }), "line 2");
    }

    void filesGoToTheSampleOfTheirName() {
        const Scratch scratch;
        scratch.write("A1.kraken", "C\ta\tHomo sapiens (taxid 9606)\t134\t9606:100\n");
        scratch.write("A1.report", "100.00\t1\t1\tR\t1\troot\n");
        scratch.write("A1_2_labels.csv", "a,Mus musculus\n");
        const singlecell::taxonomy::LabelSource source({{"A1", "1"}, {"A1_2", "2"}, {"A10", "3"}}, {scratch.path()}, {},
                                                       1, {});
        QCOMPARE(source.label("A1", assembly(), {}).labels.value().taxa[0].name, "Homo sapiens");
        QCOMPARE(source.label("A1_2", assembly(), {}).labels.value().taxa[0].name, "Mus musculus");
        DECANT_VERIFY_CONTAINS(source.label("A10", assembly(), {}).problem.value().what, "No file of taxon labels");
    }
};

DECANT_TEST(TaxonomyTest)

} // namespace decant::tests

#include "taxonomy_test.moc"
