#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace decant::tests {

class BecleanTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static QString data(const QString& name) { return sharedPath("data/beclean/" + name); }

    static QStringList inputs(const QString& counts, const QString& samples, const QStringList& where = {}) {
        QStringList arguments{"--counts", data(counts), "--samples", data(samples)};
        for (const QString& condition : where) {
            arguments << "--where" << condition;
        }
        return arguments;
    }

    static QStringList labs(const QStringList& where) {
        return inputs("labs-ab/counts.json", "labs-ab/samples.tsv", where);
    }
    static QStringList csf(const QStringList& where = {}) {
        return inputs("csf/counts.json", "csf/samples.xlsx", where);
    }

    /// Runs a subcommand and returns the path of its output.
    QString make(const QString& command, const QString& out, const QStringList& arguments) const {
        const Outcome outcome = runCli(QStringList{command, "--out", m_scratch.path(out)} + arguments);
        if (outcome.status != 0) {
            throw std::runtime_error(outcome.errors.toStdString());
        }
        return m_scratch.path(out);
    }

    [[nodiscard]] std::vector<TsvRow> callsIn(const QString& folder, const QString& sample) const {
        std::vector<TsvRow> rows = tsvRows(bytesOf(m_scratch.path(folder + "/calls.tsv")));
        std::erase_if(rows, [&](const TsvRow& row) {
            return !row["sample"].startsWith(sample) || (sample.startsWith("Case") && row["sample"] != sample);
        });
        return rows;
    }

    static Outcome runTool(const QString& name, const QString& option) {
        return runProgram(QStandardPaths::findExecutable("python3"),
                          {sharedPath("tools/" + name), builtProgram("decant-cli"), option});
    }

private Q_SLOTS:
    void initTestCase() {
        DECANT_NEEDS_SHARED_DATA();
        make("filter", "csf", csf() << "--model" << make("train", "a.decant-model", labs({"lab=labA"})));
    }

    void thePublishedTablesAreReproduced() {
        if (QStandardPaths::findExecutable("python3").isEmpty()) {
            QSKIP("python3 is absent.");
        }
        DECANT_VERIFY_CONTAINS(runTool("check-published", "--all").out, "10 of 10 tables agree");
    }

    void aTenthOfTheRowsIsLeftAndPlantedSignalsAreKept() {
        if (QStandardPaths::findExecutable("python3").isEmpty()) {
            QSKIP("python3 is absent.");
        }
        const QJsonDocument scores = QJsonDocument::fromJson(runTool("score-background", "--json").out);
        QCOMPARE(scores["published"]["rows_left"].toInt(), 1756);
        QVERIFY(scores["extended"]["rows_left"].toInt(1756) <= 175);
        QVERIFY(scores["extended"]["planted_kept"].toDouble() >= 0.99);
    }

    void everyKnownPathogenIsKeptAndNearTheTop() {
        const std::vector<TsvRow> known = tsvRows(bytesOf(data("csf/must-keep.tsv")));
        QCOMPARE(known.size(), 17U);
        for (const TsvRow& pathogen : known) {
            const std::vector<TsvRow> rows = callsIn("csf", pathogen["sample"]);
            const auto row = std::find_if(rows.begin(), rows.end(),
                                          [&](const TsvRow& r) { return r["taxid"] == pathogen["taxid"]; });
            QVERIFY(row != rows.end() && row->value("call") != "background");
            QVERIFY2(pathogen["reads"].toInt() < 3 || row - rows.begin() < 5, qPrintable(pathogen["sample"]));
            QVERIFY(row->value("section") == "watchlist" || row->value("section") == "other");
        }
    }

    void theMedianSampleListsTenRowsAtMost() {
        std::vector<int> listed;
        for (const TsvRow& row : tsvRows(bytesOf(m_scratch.path("csf/samples.tsv")))) {
            listed.push_back(row["findings"].toInt());
        }
        QCOMPARE(listed.size(), 28U);
        std::sort(listed.begin(), listed.end());
        QVERIFY(listed[13] + listed[14] <= 20);
    }

    void validationGivesThePapersTable() {
        const TsvRow row = tsvRows(runCli({"validate", "--calls", m_scratch.path("csf"), "--diagnosis",
                                           data("csf/diagnosis.tsv"), "--reportable", data("csf/reportable.tsv")})
                                       .out)
                               .at(0);
        QCOMPARE(row["tp"], "13");
        QCOMPARE(row["fn"], "0");
        QVERIFY(row["fp"].toInt() <= 2);
    }

    void aSampleAloneGetsTheSameCalls() {
        const auto scoresIn = [&](const QString& folder, const QString& sample) {
            QMap<QString, QString> scores;
            for (const TsvRow& row : callsIn(folder, sample)) {
                scores[row["taxid"]] = row["call"] + row["z"];
            }
            return scores;
        };
        for (const QString sample : {"Case2", "Case18", "Case27"}) {
            make("filter", sample, csf({"sample_name=" + sample}) << "--model" << m_scratch.path("a.decant-model"));
            QVERIFY(scoresIn(sample, sample).size() >= 20);
            QCOMPARE(scoresIn(sample, sample), scoresIn("csf", sample));
        }
    }

    void labCsSpikesAreKeptWhereDecontamRemovesThem() {
        const QStringList test = inputs("lab-c/test-counts.xlsx", "lab-c/test-samples.csv");
        const QString model =
            make("train", "c.decant-model", inputs("lab-c/training-counts.tsv", "lab-c/training-samples.tsv"));
        make("filter", "c", test + QStringList{"--model", model});
        int kept = 0;
        for (const auto& [prefix, taxid] :
             std::map<QString, QString>{{"mos", "34062"}, {"pae", "287"}, {"eco", "562"}}) {
            for (const TsvRow& row : callsIn("c", prefix)) {
                kept += row["taxid"] == taxid && row["call"] == "above_background" ? 1 : 0;
            }
        }
        QCOMPARE(kept, 15);
        std::vector<TsvRow> scores = tsvRows(bytesOf(make("decontam", "decontam.tsv", test)));
        std::erase_if(scores, [](const TsvRow& row) { return row["taxid"] != "287"; });
        QCOMPARE(scores.at(0)["contaminant"], "true");
    }

    void anotherLaboratoryDriftsAndAnotherRunDoesNot() {
        const QString model = make("train", "run1.decant-model", labs({"lab=labA", "run=run1"}));
        const auto verdictOn = [&](const QString& laboratory) {
            QMap<QString, QString> firstOfEachMass;
            for (const TsvRow& row : tsvRows(bytesOf(data("labs-ab/samples.tsv")))) {
                if (row["lab"] == laboratory && row["run"] == "run2" && row["nucleic_acid_mass"].toDouble() <= 1) {
                    firstOfEachMass.insert(
                        row["nucleic_acid_mass"],
                        firstOfEachMass.value(row["nucleic_acid_mass"], "sample_name=" + row["sample_name"]));
                }
            }
            const QString folder = make("monitor", laboratory, labs(firstOfEachMass.values()) << "--model" << model);
            const TsvRow row = tsvRows(bytesOf(folder + "/verdict.tsv")).at(0);
            return row["verdict"] + ' ' + row["controls"];
        };
        QCOMPARE(verdictOn("labB"), "drifted 3");
        QCOMPARE(verdictOn("labA"), "stable 3");
    }
};

DECANT_TEST(BecleanTest)

} // namespace decant::tests

#include "beclean_test.moc"
