#include "core/example/example.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <QDirIterator>

namespace decant::tests {

/// The shell's limit on file size stops a program at a chosen byte of a write, which no timer could aim at.
class InterruptedSaveTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QStringList train(const QString& out) const {
        return {"train", "--counts", m_files.seriesCounts, "--samples", m_files.seriesSamples, "--out", out};
    }

    [[nodiscard]] QStringList filter(const QString& out) const {
        return {"filter",    "--model",          m_model, "--counts", m_files.runCounts,
                "--samples", m_files.runSamples, "--out", out};
    }

    static Outcome runLimited(const QString& limits, const QStringList& arguments) {
        return runProgram("sh",
                          QStringList{"-c", limits + R"(; exec "$0" "$@")", builtProgram("decant-cli")} + arguments);
    }

    static QMap<QString, QByteArray> filesIn(const QString& folder) {
        QMap<QString, QByteArray> files;
        for (QDirIterator entry(folder, QDir::Files | QDir::Hidden); entry.hasNext();) {
            const QString path = entry.next();
            files[path] = bytesOf(path);
        }
        return files;
    }

    Scratch m_scratch;
    example::ExampleFiles m_files;
    QString m_model = m_scratch.path("model/lab.decant-model");
    QString m_run = m_scratch.path("run");

private Q_SLOTS:
    void initTestCase() {
#ifndef Q_OS_UNIX
        QSKIP("These faults are made with a Unix shell.");
#endif
        m_files = example::writeExample(m_scratch.path("inputs"));
        QCOMPARE(runCli(train(m_model)).status, 0);
        QCOMPARE(runCli(filter(m_run)).status, 0);
    }

    void aProgramKilledWhileSavingLeavesTheLastGoodFile() {
        for (const auto& [arguments, saved] :
             {std::pair(train(m_model), m_model), std::pair(filter(m_run), m_run + "/run.decant")}) {
            const QByteArray good = bytesOf(saved);
            const qsizetype blocks = good.size() / 512;
            for (const qsizetype limit : {qsizetype(1), blocks / 4, blocks / 2 - 1}) {
                QCOMPARE(runLimited(QString("ulimit -c 0; ulimit -f %1").arg(limit), arguments).status, -1);
                QCOMPARE(bytesOf(saved), good);
            }
        }
        // The dead program's lock holds nobody up.
        QCOMPARE(runCli(filter(m_run)).status, 0);
    }

    void aWriteThatFailsInItsLastBytesIsAnErrorAndChangesNothing() {
        const auto before = filesIn(m_scratch.path("model"));
        const qsizetype blocks = (bytesOf(m_model).size() - 1) / 512;
        const Outcome outcome = runLimited(QString("trap '' XFSZ; ulimit -f %1").arg(blocks), train(m_model));
        QCOMPARE(outcome.status, 1);
        DECANT_VERIFY_CONTAINS(outcome.errors, "lab.decant-model: The file cannot be written");
        QCOMPARE(filesIn(m_scratch.path("model")), before);
    }

    void aFullOrReadOnlyDiskIsAClearErrorAndKeepsTheOldFile_data() {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("cause");
        QTest::newRow("full") << R"(cat /dev/zero > "$disk/filler" 2> /dev/null)"
                              << "No space left";
        QTest::newRow("read-only, with a new folder") << R"(mount -o remount,ro "$disk")"
                                                      << "Read-only file system";
        QTest::newRow("read-only") << R"(mount -o remount,ro "$disk")"
                                   << "it is read-only";
    }

    /// The disk is a small one in memory, mounted where only this test's own processes see it.
    void aFullOrReadOnlyDiskIsAClearErrorAndKeepsTheOldFile() {
        QFETCH(QString, fault);
        QFETCH(QString, cause);
        const QString name =
            QString(QTest::currentDataTag()).endsWith("folder") ? "/new/m.decant-model" : "/m.decant-model";
        const QString disk = m_scratch.path("disk");
        QDir().mkpath(disk);
        const QStringList isolated{"--map-root-user", "--mount", "sh", "-c"};
        const QString mount = R"(disk=$1; good=$2; shift 2; mount -t tmpfs -o size=1m tmpfs "$disk")";
        if (runProgram("unshare", isolated + QStringList{mount, "sh", disk, m_model}).status != 0) {
            QSKIP("This system lets no test mount a disk of its own.");
        }
        const QString script = mount + R"(; cp "$good" "$disk/m.decant-model"; )" + fault +
                               R"(; "$@"; echo $?; cmp "$good" "$disk/m.decant-model")";
        const Outcome outcome =
            runProgram("unshare", isolated + QStringList{script, "sh", disk, m_model, builtProgram("decant-cli")} +
                                      train(disk + name));
        QCOMPARE(outcome.out, "1\n");
        QCOMPARE(outcome.status, 0);
        DECANT_VERIFY_CONTAINS(outcome.errors, cause);
    }

    void aCutOrAlteredModelIsNeverUsed() {
        const QByteArray good = bytesOf(m_model);
        QByteArray altered = good;
        altered.replace("Ralstonia", "Ralstonib");
        QVERIFY(altered != good);
        for (const QByteArray& damaged : {good.left(good.size() / 2), good.chopped(1), altered}) {
            QStringList arguments = filter(m_scratch.path("unwritten"));
            arguments[2] = m_scratch.write("damaged.decant-model", damaged);
            const Outcome outcome = runCli(arguments);
            QCOMPARE(outcome.status, 1);
            DECANT_VERIFY_CONTAINS(outcome.errors, "checksum");
            QVERIFY(!QFileInfo::exists(m_scratch.path("unwritten")));
        }
    }
};

DECANT_TEST(InterruptedSaveTest)

} // namespace decant::tests

#include "interrupted_save_test.moc"
