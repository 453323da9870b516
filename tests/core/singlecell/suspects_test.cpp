#include "core/io/sequences/fasta.h"
#include "tests/core/singlecell/extended/made_up_cell.h"
#include "tests/support/sequences.h"
#include "tests/support/test.h"

namespace decant::tests {

class SuspectsTest : public QObject {
    Q_OBJECT

    using ContigDecision = singlecell::ContigDecision;

    static std::string sharedSequence(const QString& file) {
        return io::readAssembly(sharedPath("data/" + file)).contigs.front().sequence;
    }

    const std::string m_own = madeUpGenome(1, 0.45, 160'000);
    const std::string m_truSeq = "AGATCGGAAGAGCACACGTCTGAACTCCAGTCAC";

private Q_SLOTS:
    void adaptersAreFoundOnEitherStrandAndTrimmed() {
        const std::string other = reverseComplement(QByteArray::fromStdString(m_truSeq)).toStdString();
        const MadeUpCell cell = MadeUpCell()
                                    .add("ends", "CC" + other + m_own.substr(0, 5000) + m_truSeq.substr(0, 22))
                                    .add("inside", m_own.substr(5000, 2000) + m_truSeq + m_own.substr(7000, 3000))
                                    .add("dimer", m_truSeq + other)
                                    .add("cell", m_own.substr(10'000), 10'000);
        const singlecell::Screening found = cell.screen();
        QCOMPARE(found.suspects.adapters.size(), 4U);
        QCOMPARE(found.withoutAdapters(0).size(), 1U);
        DECANT_COMPARE_NEAR(found.withoutAdapters(0)[0].start, 36, 4);
        DECANT_COMPARE_NEAR(found.withoutAdapters(0)[0].end, 5036, 4);
        QCOMPARE(found.withoutAdapters(1).size(), 2U);
        QVERIFY(found.withoutAdapters(2).empty());
        QCOMPARE(found.cleansing.verdict, singlecell::Verdict::Clean);
        QCOMPARE(found.cleansing.calls[0].decision, ContigDecision::Keep);
        QCOMPARE(found.cleansing.calls[2].reason, singlecell::Reason::Adapter);
    }

    void phiXIsRemovedAcrossItsOrigin() {
        DECANT_NEEDS_SHARED_DATA();
        const std::string phix = sharedSequence("known/phix.fna");
        const QByteArray piece = mutated(QByteArray::fromStdString((phix + phix).substr(5000, 800)), 0.01, 1);
        const auto found = MadeUpCell().add("cell", m_own, 10'000).add("phix", piece.toStdString()).screen();
        QCOMPARE(found.cleansing.verdict, singlecell::Verdict::Contaminated);
        QCOMPARE(found.cleansing.calls.back(),
                 (singlecell::ContigCall{ContigDecision::Remove, singlecell::Reason::PhiX}));
    }

    void humanDnaIsNeverTheCell() {
        DECANT_NEEDS_SHARED_DATA();
        const std::string human = sharedSequence("genomes/Homo_sapiens_chr1_excerpt.fna.gz").substr(100'000, 400'000);
        const MadeUpCell swamped = MadeUpCell().add("cell", m_own, 10'000).add("human", human, 5000);
        const singlecell::Screening found = swamped.screen();
        QCOMPARE(swamped.share("cell", found.cleansing.calls, ContigDecision::Keep), 1.0);
        QCOMPARE_GE(swamped.share("human", found.cleansing.calls, ContigDecision::Remove), 0.97);
        QCOMPARE(MadeUpCell().add("human", human, 5000).screen().cleansing.verdict, singlecell::Verdict::Contaminated);
    }

    void humanScrapsGoWithTheLongContigsAndTheCellsStay() {
        DECANT_NEEDS_SHARED_DATA();
        const std::string human = sharedSequence("genomes/Homo_sapiens_chr1_excerpt.fna.gz");
        const std::string own = sharedSequence("genomes/Bacillus_anthracis_Ames_Ancestor.fna.gz");
        const MadeUpCell cell = MadeUpCell()
                                    .add("cell", own.substr(0, 600'000), 20'000)
                                    .add("own scrap", own.substr(600'000, 100'000), 250)
                                    .add("human", human.substr(100'000, 80'000), 5000)
                                    .add("human scrap", human.substr(300'000, 50'000), 250);
        const auto calls = cell.screen().cleansing.calls;
        QCOMPARE_GE(cell.share("human scrap", calls, ContigDecision::Remove), 0.4);
        QCOMPARE_LE(cell.share("own scrap", calls, ContigDecision::Remove), 0.01);
    }

    void genomesThatArePoorInCpgAreNotHuman() {
        DECANT_NEEDS_SHARED_DATA();
        for (const char* file : {"genomes/Leptotrichia_shahii_DSM_19757.fna.gz", "assemblies/GORG_AG-359-G18.fna.gz"}) {
            const MadeUpCell cell = MadeUpCell().add("cell", sharedSequence(file).substr(0, 300'000), 1000);
            QVERIFY2(cell.screen().suspects.suspicions.empty(), file);
        }
    }

    void aVectorIsRemovedOnlyWithItsCloningSite() {
        const std::string polylinker =
            "GAATTCGAGCTCGGTACCCGGGGATCCTCTAGAGTCGACCTGCAGGCATGCAAGCTTGGCGTAATCATGGTCATAGCTGTTTCC";
        const std::string lactamase =
            "ATGAGTATTCAACATTTCCGTGTCGCCCTTATTCCCTTTTTTGCGGCATTTTGCCTTCCTGTTTTTGCTCACCCAGAAACGCTGGTGAAAG";
        const auto found =
            MadeUpCell().add("made", polylinker).add("natural", lactamase).add("cell", m_own, 10'000).screen();
        QCOMPARE(found.suspects.suspicions.size(), 2U);
        QCOMPARE(found.cleansing.calls[0],
                 (singlecell::ContigCall{ContigDecision::Remove, singlecell::Reason::Vector}));
        QVERIFY(found.cleansing.calls[1].decision != ContigDecision::Remove);
    }
};

DECANT_TEST(SuspectsTest)

} // namespace decant::tests

#include "suspects_test.moc"
