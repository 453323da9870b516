#include "core/singlecell/kmers.h"
#include "tests/support/test.h"

#include <QMap>

namespace decant::tests {

class KmersTest : public QObject {
    Q_OBJECT

    using WordTally = QMap<QString, int>;

    static WordTally tally(int k, std::string_view sequence) {
        const singlecell::KmerCounter counter(k);
        std::vector<std::uint32_t> counts(counter.columns());
        WordTally words{{"all", static_cast<int>(counter.count(sequence, counts))}};
        for (int column = 0; column < counter.columns(); ++column) {
            if (counts[column] > 0) {
                words[QString::fromStdString(counter.word(column))] = static_cast<int>(counts[column]);
            }
        }
        return words;
    }

private Q_SLOTS:
    void strandsShareColumns() {
        int k = 0;
        for (const int columns : {2, 10, 32, 136, 512, 2080}) {
            QCOMPARE(singlecell::KmerCounter(++k).columns(), columns);
            QCOMPARE(tally(k, "AACCGTTTAGGCA"), tally(k, "TGCCTAAACGGTT"));
        }
        QCOMPARE(tally(4, "TTTTTGCA"), WordTally({{"all", 5}, {"AAAA", 2}, {"CAAA", 1}, {"GCAA", 1}, {"TGCA", 1}}));
    }

    void caseIsIgnoredAndAmbiguityBreaksWords() {
        QCOMPARE(tally(3, "NacGRAcNNuuuY\xff-GG"), WordTally({{"all", 2}, {"ACG", 1}, {"AAA", 1}}));
        QCOMPARE(tally(1, "ANcg"), WordTally({{"all", 3}, {"A", 1}, {"C", 2}}));
        QCOMPARE(tally(4, "ACG"), WordTally({{"all", 0}}));
        QCOMPARE(tally(4, ""), WordTally({{"all", 0}}));
    }
};

DECANT_TEST(KmersTest)

} // namespace decant::tests

#include "kmers_test.moc"
