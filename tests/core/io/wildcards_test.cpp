#include "core/io/files/wildcards.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

namespace decant::tests {

class WildcardsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPatternBecomesThePathsThatMatch_data() {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QStringList>("expected");
        QTest::newRow("any case") << "run 1/*.fasta"
                                  << QStringList{"run 1/a.fasta", "run 1/b.FASTA", "run 1/样本.fasta"};
        QTest::newRow("one character") << "run 1/?.fa" << QStringList{"run 1/c.fa"};
        QTest::newRow("in a folder's name") << "run*/a.fasta" << QStringList{"run 1/a.fasta", "run[2]/a.fasta"};
        QTest::newRow("folders only") << "run*/" << QStringList{"run 1", "run[2]"};
        QTest::newRow("brackets are text") << "run[2]*/*" << QStringList{"run[2]/a.fasta"};
        QTest::newRow("no match") << "run 1/*.gz" << QStringList{"run 1/*.gz"};
        QTest::newRow("no wildcard") << "absent//x" << QStringList{"absent//x"};
    }

    void aPatternBecomesThePathsThatMatch() {
        QFETCH(QString, pattern);
        QFETCH(QStringList, expected);
        const Scratch scratch;
        for (const char* name : {"run 1/b.FASTA", "run 1/a.fasta", "run 1/._a.fasta", "run 1/样本.fasta", "run 1/c.fa",
                                 "run[2]/a.fasta", "run.txt"}) {
            scratch.write(name, "");
        }
        for (QString& path : expected) {
            path = scratch.path(path);
        }
        QCOMPARE(io::expandWildcards({"screen", QDir::toNativeSeparators(scratch.path()) + '/' + pattern, "--out"})
                     .replaceInStrings("\\", "/"),
                 QStringList{"screen"} + expected + QStringList{"--out"});
    }
};

DECANT_TEST(WildcardsTest)

} // namespace decant::tests

#include "wildcards_test.moc"
