#include "core/io/natural_order.h"
#include "core/io/quoting.h"
#include "tests/support/test.h"

namespace decant::tests {

class NamesInTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesSortAsPeopleCount() {
        const QStringList ordered{"", "2", "10", "Case", "Case9", "case9", "Case9b", "Case10", "Case10000000000000"};
        for (qsizetype index = 1; index < ordered.size(); ++index) {
            QVERIFY2(io::naturalKey(ordered[index - 1]) < io::naturalKey(ordered[index]), qPrintable(ordered[index]));
        }
    }

    void aLongListIsCutShort() {
        QCOMPARE(io::someOf({"a", "b", "c"}, 3), "a, b, c");
        QCOMPARE(io::someOf({"a", "b", "c", "d"}, 3), "a, b and 2 more");
        QCOMPARE(io::listed({"a\nb", "c"}), "\"a b\", \"c\"");
    }
};

DECANT_TEST(NamesInTextTest)

} // namespace decant::tests

#include "names_in_text_test.moc"
