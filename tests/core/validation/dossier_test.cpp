#include "core/io/files/file_kind.h"
#include "core/io/output/tsv_writer.h"
#include "core/validation/assessment_tables.h"
#include "core/validation/dossier_file.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <cmath>

namespace decant::tests {

class DossierTest : public QObject {
    Q_OBJECT

    using Taxa = std::vector<validation::RecordedTaxon>;

    static inline const validation::RecordedTaxon listeria{{{"1639", "Listeria monocytogenes"}}};
    static inline const validation::RecordedTaxon coli{{{"562", "Escherichia coli"}}};
    static inline const validation::RecordedTaxon stray{{{"339", "Xanthomonas campestris"}}};

    static validation::RecordedSample sample(const QString& name, const Taxa& detected = {},
                                             const Taxa& doubtful = {}) {
        return {name, {}, true, {true, detected, doubtful}};
    }

    static validation::RecordedRun runOf(const QString& name, std::vector<validation::RecordedSample> samples) {
        for (int library = 0; validation::RecordedSample & one : samples) {
            one.libraries = {library++};
        }
        return {
            .id = "id of " + name, .names = {name}, .watchlist = background::defaultWatchlist(), .samples = samples};
    }

    static validation::Dossier dossierOf(const std::vector<validation::RecordedRun>& runs,
                                         const QByteArray& diagnoses) {
        validation::Dossier dossier;
        dossier.addRuns(runs);
        dossier.readDiagnoses(Scratch().write("d.csv", diagnoses));
        return dossier;
    }

    static validation::Dossier smallDossier(const QByteArray& diagnoses) {
        return dossierOf({runOf("A", {sample("listeria", {listeria}),
                                      sample("coli", {coli}),
                                      sample("stray", {stray}),
                                      sample("clean"),
                                      sample("weak", {}, {listeria}),
                                      {"invalid"}})},
                         diagnoses);
    }

    static std::vector<TsvRow> rowsOf(const io::Table& table) { return tsvRows(io::toTsv(table)); }

    static TsvRow summaryOf(const validation::Dossier& dossier) {
        return rowsOf(validation::summaryTable(validation::assess(dossier))).at(0);
    }

    static QString countsOf(const validation::Dossier& dossier) {
        const TsvRow row = summaryOf(dossier);
        return QStringList{row["tp"], row["fp"], row["tn"], row["fn"], row["excluded"]}.join(' ');
    }

    /// Four replicates at each level, of which the first `hits` are detected.
    static validation::Dossier dilutionSeries(const QList<std::pair<QByteArray, int>>& levelsAndHits) {
        std::vector<validation::RecordedSample> samples;
        QByteArray table = "sample;diagnosis;spike level\n";
        for (const auto& [level, hits] : levelsAndHits) {
            for (int replicate = 0; replicate < 4; ++replicate) {
                const QByteArray name = "s" + QByteArray::number(samples.size());
                samples.push_back(sample(name, replicate < hits ? Taxa{listeria} : Taxa()));
                table += name + (replicate == 0 ? ";1639;" : ";Listeria monocytogenes;") + level + '\n';
            }
        }
        return dossierOf({runOf("A", samples)}, table);
    }

private Q_SLOTS:
    void anInvalidOrMissingSampleIsNoNegative() {
        QCOMPARE(countsOf(smallDossier("sample,diagnosis\nlisteria,Positive\nColi,negative\nclean,negative\n"
                                       "invalid,negative\nlost,negative\n")),
                 "1 1 1 0 2");
    }

    void aNamedOrganismMustBeTheOneFound() {
        QCOMPARE(
            countsOf(smallDossier("sample,diagnosis\nlisteria,Listeria monocytogenes\ncoli,1639\nclean,pending\n")),
            "1 0 0 1 0");
        QCOMPARE(countsOf(smallDossier("sample,diagnosis,taxid\nlisteria,positive,1639\nlisteria,positive,562\n"
                                       "coli,positive,562\n")),
                 "1 0 0 1 0");
    }

    void neitherAStrayNorADoubtMakesATruePositive() {
        const validation::Dossier dossier = smallDossier("sample,diagnosis\nstray,positive\nweak,positive\n");
        QCOMPARE(countsOf(dossier), "0 0 0 2 0");
        QCOMPARE(summaryOf(dossier)["fn_indeterminate"], "1");
    }

    void whatAReaderSeesIsFalseUnlessAListLeavesItOut() {
        validation::Dossier dossier = smallDossier("sample,diagnosis\nstray,negative\n");
        QCOMPARE(countsOf(dossier), "0 1 0 0 0");
        dossier.readReportable(Scratch().write("r.csv", "taxid\n1639\n"));
        QCOMPARE(countsOf(dossier), "0 0 1 0 0");
    }

    void aMeasureWithoutCasesIsMissing() {
        const TsvRow row = summaryOf(smallDossier("sample,diagnosis\nclean,negative\n"));
        QCOMPARE(row["sensitivity"], "");
        QCOMPARE(row["specificity"].toDouble(), 1.0);
        QCOMPARE(row["specificity_lower"].toDouble(), 0.025);
    }

    void whatIsNotUnderstoodIsRefused() {
        const auto why = [](const QByteArray& table) { return refusal([&] { smallDossier(table); }); };
        DECANT_VERIFY_CONTAINS(why("sample,diagnosis\nclean,negativ\n"), "“negativ” is not understood");
        DECANT_VERIFY_CONTAINS(why("sample,diagnosis\n,negative\n"), "names no sample");
        DECANT_VERIFY_CONTAINS(why("sample,diagnosis\nS1,negative\n"), "None of the diagnoses");
        DECANT_VERIFY_CONTAINS(why("sample,diagnosis\ncoli,negative\ncoli,positive\n"), "both");
        DECANT_VERIFY_CONTAINS(why("sample,diagnosis,spike_level\ncoli,562,high\n"), "is no number");
        DECANT_VERIFY_CONTAINS(why("sample,diagnosis,spike_level\ncoli,562,1:100\n"), "is no number");
        DECANT_VERIFY_CONTAINS(why("sample,diagnosis,spike_level\ncoli,positive,10\n"), "names no organism");
    }

    void aTableOfDiagnosesIsNoSampleSheet() {
        const auto kindOf = [](const QByteArray& table) { return io::fileKind(Scratch().write("t.csv", table)); };
        QCOMPARE(kindOf("run,sample,diagnosis,spike_level,unit\nA,s1,1639,10,CFU/mL\n"), io::FileKind::Diagnoses);
        QCOMPARE(kindOf("run,sample,diagnosis,concentration\nA,s1,meningitis,10\n"), io::FileKind::SampleSheet);
    }

    void signedResultsLeaveOutWhatIsUnsigned() {
        std::vector samples{sample("dismissed", {coli}), sample("unsigned")};
        samples[0].signedOff = {true};
        validation::Dossier dossier =
            dossierOf({runOf("A", samples)}, "sample,diagnosis\ndismissed,negative\nunsigned,negative\n");
        QCOMPARE(countsOf(dossier), "0 1 1 0 0");
        dossier.scored = validation::ScoredResults::Signed;
        QCOMPARE(countsOf(dossier), "0 0 1 0 1");
    }

    void runsArePooledEachOnce() {
        const std::vector runs{runOf("A", {sample("s1", {coli})}), runOf("B", {sample("s1")})};
        DECANT_VERIFY_CONTAINS(refusal([&] { dossierOf(runs, "sample,diagnosis\ns1,negative\n"); }), "Several runs");
        validation::Dossier dossier = dossierOf(runs, "run,sample,diagnosis\nA,s1,positive\nB,s1,negative\n");
        dossier.addRuns(runs);
        QCOMPARE(countsOf(dossier), "1 0 1 0 0");
        dossier.removeRun("id of A");
        QCOMPARE(countsOf(dossier), "0 0 1 0 0");
    }

    /// R 4.2.2: glm(cbind(c(0, 1, 3, 4), c(4, 3, 1, 0)) ~ I(1:4), binomial("probit")), then MASS::dose.p(p = 0.95).
    void theLimitOfDetectionAgreesWithR() {
        const validation::Assessment assessment = validation::assess(
            dilutionSeries({{"10 CFU/mL", 0}, {"1 × 10^2 CFU/mL", 1}, {"10³ CFU/mL", 3}, {"10\u00a0000 cfu/ml", 4}}));
        const std::vector<TsvRow> limits = rowsOf(validation::limitsTable(assessment));
        QCOMPARE(limits.size(), 1U);
        QCOMPARE(limits[0]["organism"], "Listeria monocytogenes");
        DECANT_COMPARE_NEAR(limits[0]["limit"].toDouble(), 3357.7225, 0.01);
        DECANT_COMPARE_NEAR(limits[0]["lower"].toDouble(), 306.8614, 0.01);
        DECANT_COMPARE_NEAR(limits[0]["upper"].toDouble(), 36740.694, 0.1);
        QVERIFY(assessment.samples.empty());
    }

    void aCleanStepGivesNoLimitButTheLevelFromWhichAllAreDetected() {
        const TsvRow row =
            rowsOf(validation::limitsTable(validation::assess(dilutionSeries({{"1", 0}, {"10", 4}, {"100", 4}}))))
                .at(0);
        QCOMPARE(row["limit"], "");
        QCOMPARE(row["always_detected"].toDouble(), 10.0);
        DECANT_VERIFY_CONTAINS(row["note"], "No probit fits");
    }

    void aLimitFarAboveTheLevelsIsNotGiven() {
        const TsvRow row =
            rowsOf(validation::limitsTable(validation::assess(dilutionSeries({{"1", 1}, {"10", 1}, {"100", 2}}))))
                .at(0);
        QCOMPARE(row["limit"], "");
        DECANT_VERIFY_CONTAINS(row["note"], "even the highest level");
    }

    void replicatesAreComparedWithinAndBetweenRuns() {
        const validation::Dossier dossier = dossierOf({runOf("A", {sample("a", {coli}), sample("a2", {coli})}),
                                                       runOf("B", {sample("a3", {coli, listeria}), {"a4"}})},
                                                      "sample,diagnosis,replicate_of\na2,,a\na3,,a\na4,,a\n");
        const TsvRow row = rowsOf(validation::replicatesTable(validation::assess(dossier))).at(0);
        QCOMPARE(
            QStringList({row["valid"], row["excluded"], row["within_run"], row["between_runs"], row["differences"]}),
            QStringList({"3", "1", "1 of 1", "0 of 2", "Listeria monocytogenes in 1 of 3"}));
    }

    void aSavedDossierNeedsNoneOfItsFilesAndKeepsAnothersSave() {
        const Scratch scratch;
        validation::Dossier dossier = smallDossier("sample,diagnosis\nlisteria,1639\nstray,negative\nweak,positive\n");
        dossier.readReportable(Scratch().write("r.csv", "name\nListeria monocytogenes\n"));
        const QByteArray bytes = validation::dossierBytes(dossier);
        const QString path = scratch.write("v.decant-validation", bytes);
        QCOMPARE(countsOf(validation::loadDossier(path)), "1 0 1 1 0");
        QCOMPARE(refusal([&] { validation::protectDossier(path, bytes); }), "");
        scratch.write("v.decant-validation", validation::dossierBytes({}));
        DECANT_VERIFY_CONTAINS(refusal([&] { validation::protectDossier(path, bytes); }), "since you opened it");
        scratch.write("v.decant-validation", bytes.chopped(9));
        DECANT_VERIFY_CONTAINS(refusal([&] { (void)validation::loadDossier(path); }), "checksum");
    }
};

DECANT_TEST(DossierTest)

} // namespace decant::tests

#include "dossier_test.moc"
