#include "core/background/validation/validation.h"
#include "core/io/output/tsv_writer.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

namespace decant::tests {

class ValidationTest : public QObject {
    Q_OBJECT

    static TsvRow scoreOf(const QByteArray& diagnoses) {
        const Scratch scratch;
        const io::Taxon listeria{{"1639", {}}};
        const io::Taxon coli{{"562", {}}};
        const std::vector<background::CalledSample> samples{{"listeria", false, {listeria}},
                                                            {"coli", false, {coli}},
                                                            {"other", false, {{{"339", {}}}}},
                                                            {"invalid", true}};
        background::Reference reference{{}, background::defaultWatchlist().narrowedTo({listeria, coli})};
        reference.diagnoses = background::readDiagnoses(scratch.write("d.csv", diagnoses), reference.reportable);
        return tsvRows(io::toTsv(background::validationTable(background::validate(samples, reference)))).at(0);
    }

    static QString countsOf(const QByteArray& diagnoses) {
        const TsvRow row = scoreOf(diagnoses);
        return QStringList{row["tp"], row["fp"], row["tn"], row["fn"], row["excluded"]}.join(' ');
    }

private Q_SLOTS:
    void anInvalidOrMissingSampleIsNoNegative() {
        QCOMPARE(countsOf("sample,diagnosis\nlisteria,Positive\nColi,negative\nother,negative\ninvalid,negative\nlost,"
                          "negative\n"),
                 "1 1 1 0 2");
    }

    void aNamedOrganismMustBeTheOneFound() {
        QCOMPARE(countsOf("sample,diagnosis\nlisteria,Listeria monocytogenes\ncoli,1639\nother,pending\n"),
                 "1 0 0 1 0");
        QCOMPARE(countsOf("sample,diagnosis,taxid\nlisteria,positive,1639\nlisteria,positive,562\ncoli,positive,562\n"),
                 "1 0 0 1 0");
    }

    void aMeasureWithoutCasesIsMissing() {
        const TsvRow row = scoreOf("sample,diagnosis\nother,negative\n");
        QCOMPARE(row["sensitivity"], "");
        QCOMPARE(row["specificity"].toDouble(), 1.0);
        QCOMPARE(row["specificity_lower"].toDouble(), 0.025);
    }

    void whatIsNotUnderstoodIsRefused() {
        DECANT_VERIFY_CONTAINS(refusal([] { scoreOf("sample,diagnosis\nother,negativ\n"); }),
                               "“negativ” is not understood");
        DECANT_VERIFY_CONTAINS(refusal([] { scoreOf("sample,diagnosis\nS1,negative\n"); }), "None of the diagnoses");
        DECANT_VERIFY_CONTAINS(refusal([] { scoreOf("sample,diagnosis\ncoli,negative\ncoli,positive\n"); }), "both");
    }
};

DECANT_TEST(ValidationTest)

} // namespace decant::tests

#include "validation_test.moc"
