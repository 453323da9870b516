#include "core/singlecell/wells/layout.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

namespace decant::tests {

class WellLayoutTest : public QObject {
    Q_OBJECT

    /// Such as "run7:B07", with "!" for a control and the target after "=". A dash is a sample on no plate.
    static QString placesOf(const QString& samples, const singlecell::wells::WellSheet& sheet = {}) {
        QStringList places;
        for (const auto& well : singlecell::wells::layOut(samples.split(' '), sheet)) {
            places << (!well ? "-"
                             : well->plate + ':' + (well->position ? well->position->name() : "") +
                                   (well->isControl ? "!" : "") +
                                   (well->targetTaxon.isEmpty() ? "" : '=' + well->targetTaxon));
        }
        return places.join(' ');
    }

    [[nodiscard]] singlecell::wells::WellSheet sheet(const QByteArray& text) const {
        return singlecell::wells::readWellSheet(m_scratch.write("sheet.csv", text));
    }

    [[nodiscard]] QString refusalOf(const QByteArray& text) const {
        return refusal([&] { (void)sheet(text); });
    }

    Scratch m_scratch;

private Q_SLOTS:
    void namesGiveWellsAndControls() {
        QCOMPARE(placesOf("A1 b07 P24 sag1"), ":A01 :B07 :P24 -");
        QCOMPARE(placesOf("run7_B07_S19_L001 run7_B08_S20_L001 run7_NTC_H12"), "run7:B07 run7:B08 run7:H12!");
        QCOMPARE(placesOf("P1_A01 P1_A02 P2_A01 P2_A02"), "P1:A01 P1:A02 P2:A01 P2:A02");
        QCOMPARE(placesOf("x-A01 x-A02 NTC2"), "x:A01 x:A02 x:!");
    }

    void namesThatFormNoPlateStandAlone() {
        QCOMPARE(placesOf("AG-359-G18 AG-435-F03 NTC"), "- - -");
        QCOMPARE(placesOf("A01"), "-");
        QCOMPARE(placesOf("well1 well2 N315 K12"), "- - - -");
    }

    void aSheetGivesWellsControlsAndTargets() {
        const auto read =
            sheet("\xef\xbb\xbfSample Name;Well;Sample Type;Target taxon\r\none.fasta;a 1;single cell;Vibrio\r\n"
                  "TWO;AF48;No template;\r\nthree;;0 cells;\r\nlost;C3;;\r\n");
        QCOMPARE(placesOf("one two three four", read), ":A01=Vibrio :AF48! :! -");
        const std::vector<io::Problem> problems = sheetProblems({"one", "two", "three", "four"}, read);
        QCOMPARE(problems.size(), 2U);
        QVERIFY(problems[0].what.endsWith("four.") && problems[1].what.endsWith("lost."));
    }

    void aSheetOfWellsAloneFindsThemInTheNames() {
        QCOMPARE(placesOf("x_A01 x_H12", sheet("well,control\nA1,no\nH12,yes\n")), ":A01 :H12!");
    }

    void aSheetOverrulesANameThatLooksLikeAControls() {
        QCOMPARE(placesOf("gram_neg_A01 NTC_A02", sheet("sample,type\ngram_neg_A01,cell\nNTC_A02,\n")), ":A01 :A02!");
    }

    void aBadSheetIsRefusedWithItsCause() {
        DECANT_VERIFY_CONTAINS(refusalOf("sample,well\na,A99\n"), "\"A99\" is no well");
        DECANT_VERIFY_CONTAINS(refusalOf("sample,well\na,A1\na,A2\n"), "a is listed twice");
        DECANT_VERIFY_CONTAINS(refusalOf("colour,size\nred,1\n"), "no column");
    }

    void labelsAreNoSheet() {
        QVERIFY(singlecell::wells::looksLikeWellSheet(m_scratch.write("a.csv", "sample,type\na,NTC\n")));
        QVERIFY(!singlecell::wells::looksLikeWellSheet(m_scratch.write("b.csv", "contig,taxon\nc1,Vibrio\n")));
    }
};

DECANT_TEST(WellLayoutTest)

} // namespace decant::tests

#include "layout_test.moc"
