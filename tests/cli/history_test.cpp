#include "core/history/index_file.h"
#include "core/history/simulated_history.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <QCoreApplication>
#include <QProcess>

#include <array>

namespace decant::tests {

class HistoryCommandTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QStringList search() const { return {"history", m_folder, "--organism", "Klebsiella"}; }
    void deleteIndex() const { history::forgetFolder(m_folder); }

    Scratch m_scratch;
    QString m_folder = m_scratch.path("lab");
    example::SimulatedMonths m_months{.runs = 8, .patients = 3, .taxa = 60};
    QByteArray m_whole;

private Q_SLOTS:
    void initTestCase() {
        // These names and the folder's path say where the program keeps its index.
        QCoreApplication::setOrganizationName("Decant");
        QCoreApplication::setApplicationName("Decant");
        qputenv("XDG_DATA_HOME", m_scratch.path("data").toUtf8());
        history::writeSimulatedHistory(m_folder, m_months);
        m_whole = runCli(search()).out;
    }

    void cleanupTestCase() { deleteIndex(); }

    void itWritesEveryLibraryThatHoldsTheOrganism() {
        QVERIFY(m_whole.startsWith("run\tdate\tsample\ttype\tpatient_id\ttaxid\tname\treads\trpm\tresult\tdecision\n"));
        const std::vector<TsvRow> rows = tsvRows(m_whole);
        std::size_t row = 0;
        for (int number = m_months.runs - 1; number >= 0; --number) {
            for (const io::Library& library : example::simulatedPastRun(m_months, number).libraries) {
                if (library.detections.front().taxon == 0) {
                    const TsvRow& found = rows.at(row++);
                    const qint64 reads = library.detections.front().reads;
                    QCOMPARE(found["sample"] + found["date"], library.name + library.runDate.toString(Qt::ISODate));
                    QCOMPARE(found["taxid"] + ' ' + found["reads"], QString("573 %1").arg(reads));
                    DECANT_COMPARE_NEAR(found["rpm"].toDouble(), 1e6 * reads / library.totalReads.value_or(1), 1e-6);
                }
            }
        }
        QCOMPARE(rows.size(), row);
    }

    void aPatientIsFoundInEachOfTheirRunsAndTextStaysText() {
        QStringList samples;
        for (const TsvRow& row : tsvRows(runCli({"history", m_folder, "--patient", "SIM-1003", "--listed"}).out)) {
            samples << row["sample"];
        }
        samples.removeDuplicates();
        QCOMPARE(samples, QStringList({"simulated-2-1", "simulated-1-3"}));
        for (const char* text : {"'", "%", "SIM_1003"}) {
            for (const char* option : {"--organism", "--patient"}) {
                const Outcome outcome = runCli({"history", m_folder, option, text});
                QCOMPARE(outcome.status, 0);
                QCOMPARE(outcome.out.count('\n'), 1);
            }
        }
        QCOMPARE(runCli({"history", m_scratch.path("absent")}).status, 1);
    }

    // The shell's limit on file size kills the program in the middle of a write, which no timer could aim at.
    void aProgramKilledWhileItIndexesLosesNothing() {
#ifndef Q_OS_UNIX
        QSKIP("It needs a Unix shell.");
#endif
        for (const int blocks : {4, 40, 80, 100}) {
            deleteIndex();
            const QString limited = QString(R"(ulimit -c 0; ulimit -f %1; exec "$0" "$@")").arg(blocks);
            QCOMPARE(runProgram("sh", QStringList{"-c", limited, builtProgram("decant-cli")} + search()).status, -1);
            QCOMPARE(runCli(search()).out, m_whole);
        }
    }

    void twoCopiesIndexOneFolderAtOnce() {
        for (int attempt = 0; attempt < 3; ++attempt) {
            deleteIndex();
            std::array<QProcess, 2> copies;
            for (QProcess& copy : copies) {
                copy.start(builtProgram("decant-cli"), search());
            }
            for (QProcess& copy : copies) {
                QVERIFY(copy.waitForFinished(-1));
                QCOMPARE(copy.readAllStandardError(), "");
                QCOMPARE(copy.readAllStandardOutput(), m_whole);
            }
        }
    }
};

DECANT_TEST(HistoryCommandTest)

} // namespace decant::tests

#include "history_test.moc"
