#include "core/singlecell/screening.h"
#include "tests/support/test.h"

namespace decant::tests {

class CleansingTest : public QObject {
    Q_OBJECT

    /// Contigs of 10 kb. Each character of `clusters` is one contig's cluster by signature, and each of `labels` its
    /// species, or a dot for none.
    static singlecell::Screening sample(const QByteArray& clusters, const QByteArray& labels = {}) {
        singlecell::Screening screening;
        singlecell::published::Clustering clustering;
        for (const char cluster : clusters) {
            screening.contigs.push_back({"contig", 10'000});
            clustering.clusterOfContig.push_back(cluster - '0');
            clustering.counted = std::max(clustering.counted, cluster - '0' + 1);
        }
        screening.published.connected = clustering;
        screening.published.ward.fill(clustering);
        screening.published.verdict =
            clustering.counted > 1 ? singlecell::Verdict::Contaminated : singlecell::Verdict::Clean;
        if (!labels.isEmpty()) {
            screening.labels = {{},
                                {singlecell::taxonomy::taxonNamed("Neisseria lactamica"),
                                 singlecell::taxonomy::taxonNamed("Neisseria mucosa")}};
            for (const char label : labels) {
                screening.labels->contigs.push_back(
                    {label == '.' ? singlecell::taxonomy::Label::unclassified : label - 'L', 1});
            }
        }
        return screening;
    }

    /// One clean organism, by the extended method.
    static singlecell::Screening extendedSample(const QByteArray& labels) {
        singlecell::Screening screening = sample(QByteArray(labels.size(), '0'), labels);
        screening.separation = {.verdict = singlecell::Verdict::Clean, .groups = {{}}};
        screening.separation->contigs.resize(labels.size(), {.distance = 1});
        return screening;
    }

    /// "k" for keep, "?" for review and "x" for remove.
    static QByteArray decisions(const singlecell::Cleansing& cleansing) {
        QByteArray text;
        for (const singlecell::ContigCall& call : cleansing.calls) {
            text += "k?x"[static_cast<int>(call.decision)];
        }
        return text;
    }

private Q_SLOTS:
    void signatureAndLabelsAreWeighed_data() {
        QTest::addColumn<QString>("clusters");
        QTest::addColumn<QString>("labels");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<singlecell::Verdict>("verdict");
        using enum singlecell::Verdict;
        QTest::newRow("signature alone") << "00000011"
                                         << ""
                                         << "kkkkkkxx" << Contaminated;
        QTest::newRow("a near relative") << "00000000"
                                         << "LLLLLMMM"
                                         << "kkkkkxxx" << Contaminated;
        QTest::newRow("a cell that the database lacks") << "000000000"
                                                        << "......MMM"
                                                        << "kkkkkkxxx" << Contaminated;
        QTest::newRow("a contaminant that it lacks") << "00000011"
                                                     << "LLLLLL.."
                                                     << "kkkkkkxx" << Contaminated;
        QTest::newRow("one contig, as of a plasmid") << "00000000"
                                                     << "LLLLLLLM"
                                                     << "kkkkkkk?" << Clean;
        QTest::newRow("an island with the cell's label") << "00000011"
                                                         << "LLLLLLLL"
                                                         << "kkkkkk??" << Warning;
        QTest::newRow("two species of like size") << "000000000"
                                                  << "LLLLLMMMM"
                                                  << "?????????" << Contaminated;
    }

    void signatureAndLabelsAreWeighed() {
        QFETCH(QString, clusters);
        QFETCH(QString, labels);
        const singlecell::Cleansing cleansing = cleanse(sample(clusters.toLatin1(), labels.toLatin1()));
        QTEST(QString(decisions(cleansing)), "expected");
        QTEST(cleansing.verdict, "verdict");
    }

    void aTargetTaxonPicksTheSmallerCluster() {
        const singlecell::Screening screening = sample("00000111", "LLLLLMMM");
        QCOMPARE(decisions(cleanse(screening, "*MUCOSA")), "xxxxxkkk");
        QCOMPARE(decisions(cleanse(screening, "Bacillus")), "kkkkkxxx");
        QCOMPARE(cleanse(screening, "Bacillus").cellChoice, singlecell::CellChoice::TargetAbsent);
    }

    void aLabelAboveSpeciesOrAPlaceholderRemovesNothing() {
        for (const char* vague :
             {"Neisseriaceae", "Neisseria_unclassified", "Betaproteobacteria bacterium", "N. mucosa"}) {
            singlecell::Screening screening = sample("0000000000", "LLLLLLLMMM");
            screening.labels->taxa[0] = singlecell::taxonomy::taxonNamed(vague);
            QVERIFY2(!decisions(cleanse(screening)).contains('x'), vague);
        }
    }

    void anotherSpeciesThanTheTargetIsNotClean() {
        QCOMPARE(cleanse(sample("0000", "LLLL"), "Prochlorococcus").verdict, singlecell::Verdict::Warning);
    }

    void theTargetsGenusPicksTheCell() {
        singlecell::Screening screening = sample("00000111", "LLLLLMMM");
        screening.labels->taxa[1] = singlecell::taxonomy::taxonNamed("Bacteroides");
        QCOMPARE(decisions(cleanse(screening, "Bacteroides fragilis")), "xxxxxkkk");
    }

    void theControlsOrganismDoesNotDisplaceTheCell() {
        singlecell::Screening screening = sample("00000011");
        std::for_each_n(screening.contigs.begin(), 6, [](singlecell::ContigFacts& contig) { contig.controlShare = 1; });
        QCOMPARE(decisions(cleanse(screening)), QByteArray(8, '?'));
        QCOMPARE(cleanse(screening).cellChoice, singlecell::CellChoice::Ambiguous);
    }

    void aRelativesTracesRemoveNothing() {
        singlecell::Screening screening = sample("000000000", "......MMM");
        screening.labels->taxa[1].focus = 0.2F;
        QCOMPARE(decisions(cleanse(screening)), "kkkkkkkkk");
    }

    void aTableThatLabelsFewContigsNamesTheCell() {
        singlecell::Screening screening = sample("000000000", "......MMM");
        std::fill_n(screening.labels->contigs.begin(), 6, singlecell::taxonomy::Label());
        QCOMPARE(decisions(cleanse(screening)), "kkkkkkkkk");
    }

    void anRrnaContigIsNotRemovedOnCompositionAlone() {
        singlecell::Screening unlabelled = sample("00000111");
        singlecell::Screening labelled = sample("00000111", "LLLLLMMM");
        unlabelled.genes = labelled.genes = {{.contig = 6}};
        QCOMPARE(decisions(cleanse(unlabelled)), "kkkkkx?x");
        QCOMPARE(decisions(cleanse(labelled)), "kkkkkxxx");
    }

    void aLoneLabelOnAnRrnaContigMayBeTheCellsOwn() {
        singlecell::Screening screening = sample("00000111", "......M.");
        screening.genes = {{.contig = 6}};
        QCOMPARE(decisions(cleanse(screening)), "kkkkkx?x");
    }

    void contigsLabelledHumanAreRemovedHoweverManyTheyAre() {
        for (const QByteArray labels : {"LLLLLLLM", "LLMMMMMM"}) {
            singlecell::Screening screening = extendedSample(labels);
            screening.labels->taxa[1] = singlecell::taxonomy::taxonNamed("Homo sapiens");
            QCOMPARE(decisions(cleanse(screening)), QByteArray(labels).replace('L', 'k').replace('M', 'x'));
            QCOMPARE(cleanse(screening).verdict, singlecell::Verdict::Contaminated);
        }
    }

    void oneContigOfAnotherGenusIsNotClean() {
        singlecell::Screening screening = extendedSample("LLLLLLLM");
        screening.labels->taxa[1] = singlecell::taxonomy::taxonNamed("Ralstonia pickettii");
        QCOMPARE(cleanse(screening).verdict, singlecell::Verdict::Warning);
    }

    void anotherPhylumsGeneRemovesOnlyAContigThatIsForeignToo() {
        singlecell::Screening screening = extendedSample("......");
        screening.genes = {
            {.contig = 0, .end = 900, .partial = true, .nearest = {"Bacteria;Bacillota;Listeria", 0.99}},
            {.contig = 5, .end = 900, .partial = true, .nearest = {"Bacteria;Bacteroidota;Kordia", 0.99}}};
        QCOMPARE(decisions(cleanse(screening)), "?kkkk?");
        QCOMPARE(cleanse(screening).verdict, singlecell::Verdict::Warning);
        screening.separation->contigs[5].distance = 3;
        QCOMPARE(decisions(cleanse(screening)), "kkkkkx");
        QCOMPARE(cleanse(screening).verdict, singlecell::Verdict::Contaminated);
    }

    void aMatchToTheControlIsMarkedAndNotRemoved() {
        singlecell::Screening screening = sample("0000");
        screening.contigs[1].controlShare = 0.9F;
        screening.contigs[2].controlShare = 0.05F;
        QCOMPARE(decisions(cleanse(screening)), "k?kk");
        QCOMPARE(cleanse(screening).verdict, singlecell::Verdict::Warning);
    }
};

DECANT_TEST(CleansingTest)

} // namespace decant::tests

#include "cleansing_test.moc"
