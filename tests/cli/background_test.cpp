#include "core/example/example.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

namespace decant::tests {

class BackgroundCommandsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    example::ExampleFiles m_files;

    [[nodiscard]] QStringList series() const {
        return {"--counts", m_files.seriesCounts, "--samples", m_files.seriesSamples};
    }
    [[nodiscard]] QStringList run() const { return {"--counts", m_files.runCounts, "--samples", m_files.runSamples}; }

    [[nodiscard]] Outcome withModel(const QString& command, const QString& out, const QStringList& more = {}) const {
        return runCli(QStringList{command, "--model", m_scratch.path("m.decant-model"), "--out", m_scratch.path(out)} +
                      run() + more);
    }

    [[nodiscard]] std::vector<TsvRow> rowsOf(const QString& name) const {
        return tsvRows(bytesOf(m_scratch.path(name)));
    }

private Q_SLOTS:
    void initTestCase() {
        m_files = example::writeExample(m_scratch.path("example"));
        const Outcome trained = runCli(QStringList{"train", "--out", m_scratch.path("m.decant-model")} + series());
        QVERIFY2(trained.status == 0, qPrintable(trained.errors));
    }

    void filterAndValidateFindThePlantedPathogens() {
        const Outcome filtered = withModel("filter", "run");
        QVERIFY2(filtered.status == 0, qPrintable(filtered.errors));
        const QString diagnoses = m_scratch.write(
            "d.csv",
            "sample,diagnosis\nsimulated-01,negative\nsimulated-03,Listeria monocytogenes\nsimulated-06,positive\n");
        const Outcome outcome =
            runCli({"validate", "--calls", m_scratch.path("run"), "--diagnosis", diagnoses, "--reportable",
                    m_scratch.write("r.csv", "name\nListeria monocytogenes\nPseudomonas aeruginosa\n")});
        const TsvRow row = tsvRows(outcome.out).at(0);
        QCOMPARE(QStringList({row["tp"], row["fp"], row["tn"], row["fn"]}), QStringList({"2", "0", "1", "0"}));
    }

    void aDossierGrowsRunByRunAndIsNeverAnAnalysis() {
        const QString dossier = m_scratch.path("lab.decant-validation");
        const QString truth = m_scratch.write("t.csv", "sample,diagnosis,replicate_of\nsimulated-03,1639,pool\n");
        for (const QString run : {"day1", "day2"}) {
            QCOMPARE(withModel("filter", run).status, 0);
            QCOMPARE(
                runCli({"validate", "--calls", m_scratch.path(run), "--diagnosis", truth, "--dossier", dossier}).status,
                0);
        }
        const Outcome outcome = runCli({"validate", "--dossier", dossier, "--out", m_scratch.path("tables")});
        QCOMPARE(tsvRows(outcome.out).at(0)["tp"], "2");
        QCOMPARE(tsvRows(bytesOf(m_scratch.path("tables/replicates.tsv"))).at(0)["between_runs"], "1 of 1");
        QCOMPARE(runCli({"validate", "--calls", m_scratch.path("day1"), "--diagnosis", truth, "--dossier",
                         m_scratch.path("day2/run.decant")})
                     .status,
                 1);
        QCOMPARE(runCli({"validate", "--diagnosis", truth}).status, 2);
    }

    void anUnsignedRunReleasesNothing() {
        QCOMPARE(withModel("filter", "unsigned").status, 0);
        const Outcome outcome = runCli({"release", m_scratch.path("unsigned"), "--out", m_scratch.path("lis")});
        QCOMPARE(outcome.status, 1);
        DECANT_VERIFY_CONTAINS(outcome.errors, "want of a signature");
        QVERIFY(!QFileInfo::exists(m_scratch.path("lis/release.hl7")));
    }

    void validateFindsAReportableStrainInItsSpecies() {
        const QString report =
            m_scratch.write("strain/p.txt", "99\t9999991\t9999991\tU\t0\tunclassified\n1\t9\t0\tR\t1\troot\n"
                                            "1\t9\t0\tS\t900001\t  Some virus\n1\t9\t9\tS1\t900002\t    Its strain\n");
        const QString sheet = m_scratch.write("p.csv", "sample,library_concentration,total_reads\np,50,10000000\n");
        QCOMPARE(runCli({"filter", "--model", m_scratch.path("m.decant-model"), "--counts", report, "--samples", sheet,
                         "--out", m_scratch.path("p")})
                     .status,
                 0);
        const Outcome outcome = runCli({"validate", "--calls", m_scratch.path("p"), "--diagnosis",
                                        m_scratch.write("pd.csv", "sample,diagnosis\np,positive\n"), "--reportable",
                                        m_scratch.write("pr.csv", "taxid\n900002\n")});
        QCOMPARE(tsvRows(outcome.out).at(0)["tp"], "1");
    }

    void anotherLotIsRefusedUntilSomebodyAcceptsIt() {
        const Outcome refused = withModel("filter", "lot", {"--lot", "L2"});
        QCOMPARE(refused.status, 1);
        DECANT_VERIFY_CONTAINS(refused.errors, "--accept-lot");
        QVERIFY(!QFileInfo::exists(m_scratch.path("lot")));
        QCOMPARE(withModel("filter", "lot", {"--lot", "L2", "--accept-lot", "L2"}).status, 2);
        QCOMPARE(withModel("filter", "lot",
                           {"--lot", "L2", "--accept-lot", "L2", "--accepted-by", "Reviewer", "--accepted-because",
                            "bridged"})
                     .status,
                 0);
        QCOMPARE(rowsOf("lot/checks.tsv").at(0)["outcome"], "accepted");
        QVERIFY(bytesOf(m_scratch.path("lot/run.decant")).contains("bridged"));
    }

    void monitorPoolsEarlierAnalyses() {
        const QStringList patientOnly{"--where", "sample_name=simulated-01"};
        QCOMPARE(withModel("monitor", "alone", patientOnly).status, 0);
        QCOMPARE(rowsOf("alone/verdict.tsv").at(0)["verdict"], "undecided");
        QCOMPARE(withModel("filter", "earlier").status, 0);
        QCOMPARE(
            withModel("monitor", "pooled", patientOnly + QStringList{"--pool", m_scratch.path("earlier/run.decant")})
                .status,
            0);
        QCOMPARE(rowsOf("pooled/verdict.tsv").at(0)["verdict"], "stable");
    }

    void compareNamesTheColumnsThatItCouldUse() {
        const QStringList compare = QStringList{"compare", "--out", m_scratch.path("compare")} + series();
        DECANT_VERIFY_CONTAINS(runCli(compare + QStringList{"--group", "operator"}).errors, "sample_name");
        QCOMPARE(runCli(compare + QStringList{"--group", "RUN"}).status, 0);
        QCOMPARE(rowsOf("compare/pcoa.tsv").size(), 48U);
    }

    void leavingOutNeedsAKnownLibraryAndAReason() {
        const QStringList train = QStringList{"train", "--out", m_scratch.path("fewer.decant-model")} + series()
                                  << "--leave-out";
        const QString library = tsvRows(bytesOf(m_files.seriesSamples)).at(0)["sample_name"];
        QCOMPARE(runCli(train + QStringList{library}).status, 2);
        DECANT_VERIFY_CONTAINS(runCli(train + QStringList{library + "=spilt"}).errors, "Trained on 47 libraries");
    }

    void noCommandReplacesAnInput() {
        const QByteArray sheet = bytesOf(m_files.runSamples);
        QCOMPARE(runCli(QStringList{"decontam", "--out", m_files.runSamples} + run()).status, 1);
        QCOMPARE(runCli(QStringList{"train", "--out", m_scratch.path("x"), "--table", m_files.seriesCounts} + series())
                     .status,
                 1);
        const QString inFolder = m_scratch.write("own/samples.tsv", sheet);
        QCOMPARE(runCli({"filter", "--model", m_scratch.path("m.decant-model"), "--counts", m_files.runCounts,
                         "--samples", inFolder, "--out", m_scratch.path("own")})
                     .status,
                 1);
        QCOMPARE(bytesOf(inFolder), sheet);
        QCOMPARE(bytesOf(m_files.runSamples), sheet);
        QVERIFY(!QFileInfo::exists(m_scratch.path("x")));
    }
};

DECANT_TEST(BackgroundCommandsTest)

} // namespace decant::tests

#include "background_test.moc"
