#include "core/io/taxonomy/taxonomy.h"
#include "tests/core/io/read_inputs.h"

#include <map>
#include <random>

namespace decant::tests {

class ReadAccountingTest : public QObject {
    Q_OBJECT

    /// Reads that stop at random taxa, of any rank, along some real lineages. By node.
    static std::map<int, qint64> randomReads(std::mt19937& random) {
        const io::Taxonomy& taxonomy = io::ncbiTaxonomy();
        std::map<int, qint64> direct;
        for (const qint64 taxid : {83333, 573, 1773, 9606, 64495, 178876, 2697049, 11053, 10298, 5833}) {
            const bool reached = random() % 2 == 0;
            for (int node = taxonomy.withTaxid(taxid); node >= 0; node = taxonomy.parentOf(node)) {
                direct[node] += random() % (reached ? 4 : 12) == 0 ? qint64(1) << random() % 14 : 0;
            }
        }
        return direct;
    }

    /// Appends the lines of a Kraken report from `node` down, and returns the clade's reads.
    static qint64 addLines(QString& text, const std::map<int, qint64>& direct, int node, int depth) {
        const io::Taxonomy& taxonomy = io::ncbiTaxonomy();
        QString below;
        qint64 clade = direct.at(node);
        for (const auto& [child, reads] : direct) {
            clade += taxonomy.parentOf(child) == node ? addLines(below, direct, child, depth + 1) : 0;
        }
        const QStringList codes{"-", "-", "F", "G", "G1", "S", "S1"};
        text += QString("1\t%1\t%2\t").arg(clade).arg(direct.at(node)) +
                codes[static_cast<int>(taxonomy.rankOf(node))] + '\t' + taxonomy.taxidOf(node) + '\t' +
                QString(2 * qsizetype(depth), ' ') + taxonomy.nameOf(node) + '\n' + below;
        return clade;
    }

private Q_SLOTS:
    void eachReadIsInARowOrANamedTotal() {
        const io::Taxonomy& taxonomy = io::ncbiTaxonomy();
        std::mt19937 random(1);
        for (int trial = 0; trial < 25; ++trial) {
            const std::map<int, qint64> direct = randomReads(random);
            QString kraken = "1\t77\t77\tU\t0\tunclassified\n";
            const qint64 all = 77 + addLines(kraken, direct, taxonomy.withTaxid(1), 0);
            QString rows = "0\t77\n";
            QString kaiju = "file\tpercent\treads\ttaxon_id\ttaxon_name\na\t1\t77\tNA\tunclassified\n";
            for (const auto& [node, reads] : direct) {
                rows += taxonomy.taxidOf(node) + '\t' + QString::number(reads) + '\n';
                kaiju += QString("a\t1\t%1\t%2\t%3\n").arg(reads).arg(taxonomy.taxidOf(node), taxonomy.nameOf(node));
            }
            for (const QString& text : QStringList{kraken, kaiju, "taxonomy_id\ta\n" + rows, "taxid\ta\n" + rows}) {
                const io::Library library = cohortOf(text.toUtf8()).libraries.at(0);
                qint64 found = 0;
                for (const io::Detection& detection : library.detections) {
                    found += detection.reads;
                }
                QVERIFY2(found + library.unclassifiedReads + library.explainedReads == all, qPrintable(text));
            }
        }
    }

    void readsThatStopHighAreARowUnlessAsManyLieBelow() {
        const auto report = [](int below) {
            return QString("1\t5\t5\tU\t0\tunclassified\n1\t%1\t0\tR\t1\troot\n1\t%1\t400\tO\t4827\t  Mucorales\n"
                           "1\t%2\t%2\tS\t64495\t    Rhizopus arrhizus\n")
                .arg(400 + below)
                .arg(below)
                .toUtf8();
        };
        QCOMPARE(countsIn(cohortOf(report(3))), "s/408: 4827?=400 64495=3");
        QCOMPARE(countsIn(cohortOf(report(400))), "s/805: 64495=400");
        QCOMPARE(cohortOf(report(400)).libraries[0].explainedReads, 400);
    }

    void aTableWithRanksKeepsWhatNoLowerRowExplains() {
        QCOMPARE(countsIn(cohortOf("taxid,rank,a\n543,family,90\n562,species,90\n4827,order,70\n")),
                 "a: 562=90 4827?=70");
    }

    void readsThatStopAboveManAreTheHosts() {
        QCOMPARE(countsIn(cohortOf("taxonomy_id\ta\n9604\t50\n562\t1\n")), "a: 562=1 9604?h=50");
    }
};

DECANT_TEST(ReadAccountingTest)

} // namespace decant::tests

#include "read_accounting_test.moc"
