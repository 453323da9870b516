#include "core/plate/genome_quality.h"
#include "core/plate/quality_table.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

namespace decant::tests {

class QualityTableTest : public QObject {
    Q_OBJECT

    [[nodiscard]] plate::QualityTable read(const QByteArray& text) const {
        return plate::readQualityTable(m_scratch.write("table", text));
    }

    Scratch m_scratch;

private Q_SLOTS:
    void eachFormGivesTheSameFigures_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("tool");
        QTest::newRow("CheckM, tabs")
            << QByteArray(
                   "Bin Id\tMarker lineage\t# genomes\t0\t5+\tCompleteness\tContamination\tStrain heterogeneity\n"
                   "A01\tk__Bacteria (UID203)\t5449\t3\t0\t62.50\t1.25\t0.00\n")
            << "CheckM";
        QTest::newRow("CheckM, aligned in its log")
            << QByteArray("[2026-01-05 10:00:00] INFO: Parsing HMM hits, for 1 bin:\n--------------------\n"
                          "  Bin Id     Marker lineage        # genomes   Completeness   Contamination   Strain "
                          "heterogeneity  \n--------------------\n"
                          "  A01     k__Bacteria (UID203)      5449         62.50           1.25              0.00     "
                          "     \n--------------------\n"
                          "[2026-01-05 10:00:09] INFO: { Current stage: 0:00:01 ||  Total: 0:00:09 }\n")
            << "CheckM";
        QTest::newRow("CheckM2") << QByteArray("Name\tCompleteness\tContamination\tCompleteness_Model_Used\nA01\t62."
                                               "5\t1.25\tGradient Boost (General Model)\n")
                                 << "CheckM2";
        QTest::newRow("CheckM2, all models")
            << QByteArray("Name\tCompleteness_General\tContamination\tCompleteness_Specific\tCompleteness_Model_Used\n"
                          "A01\t70.1\t1.25\t62.5\tNeural Network (Specific Model)\n")
            << "CheckM2";
        QTest::newRow("a German spreadsheet")
            << QByteArray("Plate 7;;\r\nName;Completeness;Contamination\r\nA01;62,5;1,250\r\n;;\r\n") << "CheckM2";
    }

    void eachFormGivesTheSameFigures() {
        QFETCH(QByteArray, text);
        QFETCH(QString, tool);
        const plate::QualityTable table = read(text);
        QVERIFY(plate::looksLikeQualityTable(table.path));
        QCOMPARE(table.tool, tool);
        QCOMPARE(table.rows.size(), 1U);
        QCOMPARE(table.rows[0].genome, "A01");
        QCOMPARE(table.rows[0].completeness.value_or(0), 0.625);
        QCOMPARE(table.rows[0].contamination.value_or(0), 0.0125);
    }

    void aLineageIsNamedByItsLowestRank() {
        const plate::QualityTable table = read("user_genome\tclassification\tclosest_genome_ani\n"
                                               "A01\td__Bacteria;p__Bacillota;c__Bacilli;o__Bacillales;f__Bacillaceae;"
                                               "g__Bacillus;s__Bacillus subtilis\t98.7\n"
                                               "A02\td__Bacteria;p__Bacillota;c__Bacilli;o__Bacillales;f__Bacillaceae;"
                                               "g__;s__\tN/A\nA03\tUnclassified Bacteria\tN/A\n");
        QStringList names;
        for (const plate::QualityRow& row : table.rows) {
            names << plate::GenomeQuality{.lineage = row.lineage}.identity();
        }
        QCOMPARE(names, QStringList({"Bacillus subtilis", "Bacillaceae", "Unclassified Bacteria"}));
    }

    void whatCannotBeRightIsRefusedWithItsLine() {
        const auto fault = [this](const QByteArray& rows) {
            return refusal([&] { std::ignore = read("Name\tCompleteness\tContamination\n" + rows); });
        };
        DECANT_VERIFY_CONTAINS(fault("A01\t50\t1\nA02\t120\t1\n"),
                               QRegularExpression("line 3.*\"120\" is no percentage"));
        DECANT_VERIFY_CONTAINS(fault("A01\thigh\t1\n"), "\"high\" is no percentage");
        DECANT_VERIFY_CONTAINS(fault("A01\t50\t1\nA01\t60\t1\n"), "A01 is listed twice");
        DECANT_VERIFY_CONTAINS(fault("\t50\t1\n"), "names no genome");
        QCOMPARE(fault("A01\t100\t215.3\n"), "");
        QVERIFY(!plate::looksLikeQualityTable(m_scratch.write("sheet.csv", "name,well\nA01,A1\n")));
    }

    /// The limits are those of Table 1 in Bowers et al. 2017.
    void theTierFollowsMisag() {
        const auto tier = [](double completeness, double contamination, bool has16s = true) {
            return QString(io::keyOf(plate::misagTier({{}, completeness, contamination, {}, 1000}, 1000, has16s)));
        };
        QCOMPARE(tier(0.901, 0.049), "medium_or_high");
        QCOMPARE(tier(0.901, 0.049, false), "medium");
        QCOMPARE(tier(0.9, 0), "medium");
        QCOMPARE(tier(1, 0.05), "medium");
        QCOMPARE(tier(0.5, 0.099), "medium");
        QCOMPARE(tier(0.499, 0), "low");
        QCOMPARE(tier(1, 0.1), "none");
    }
};

DECANT_TEST(QualityTableTest)

} // namespace decant::tests

#include "quality_table_test.moc"
