#include "core/singlecell/batch.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/sequences.h"
#include "tests/support/test.h"

#include <QDir>
#include <QScopeGuard>

namespace decant::tests {

class KrakenCancelTest : public QObject {
    Q_OBJECT

    static QStringList filesIn(const QString& folder) {
        return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private Q_SLOTS:
    void cancelStopsKrakenAndLeavesNoFile_data() {
        QTest::addColumn<QByteArray>("beforeHanging");
        QTest::newRow("while it loads its database") << QByteArray();
        QTest::newRow("after it has read every sequence") << QByteArray("cat > /dev/null\n");
    }

    void cancelStopsKrakenAndLeavesNoFile() {
#ifndef Q_OS_UNIX
        QSKIP("Kraken 2 runs on Linux and macOS only.");
#endif
        QFETCH(const QByteArray, beforeHanging);
        const Scratch scratch;
        const QString program = scratch.write("mock/kraken2", "#!/bin/sh\ntrap '' TERM\n" + beforeHanging +
                                                                  "echo $$ > \"$0.pid\"\nexec sleep 60\n");
        QVERIFY(QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner));
        scratch.write("db/taxo.k2d", "K2TAXDAT" + QByteArray(24, '\0'));
        const QString fasta = scratch.write("in/cell.fasta", cutIntoContigs(randomBases(500'000, 1), 5000, "c"));

        QVERIFY(QDir().mkpath(scratch.path("temporary")));
        const auto restore =
            qScopeGuard([earlier = QDir::tempPath()] { qputenv("TMPDIR", QFile::encodeName(earlier)); });
        qputenv("TMPDIR", QFile::encodeName(scratch.path("temporary")));

        const auto processId = [&] { return QString::fromLatin1(bytesOf(program + ".pid").trimmed()); };
        const auto isRunning = [&] { return runProgram("sh", {"-c", "kill -0 " + processId()}).status == 0; };
        const numerics::Progress untilItHangs([&](double) { return processId().isEmpty() || !isRunning(); });
        bool delivered = false;
        const auto deliver = [&](int, const singlecell::Sample&, const io::Assembly&) { delivered = true; };
        QVERIFY_THROWS_EXCEPTION(numerics::Cancelled, singlecell::screenBatch(io::nameAssemblies({fasta}),
                                                                              {.kraken = {scratch.path("db"), program}},
                                                                              deliver, untilItHangs));
        QVERIFY(!delivered);
        QVERIFY(!isRunning());
        QCOMPARE(filesIn(scratch.path("temporary")), QStringList());
        QCOMPARE(filesIn(scratch.path("in")) + filesIn(scratch.path("db")), QStringList({"cell.fasta", "taxo.k2d"}));
    }
};

DECANT_TEST(KrakenCancelTest)

} // namespace decant::tests

#include "kraken_cancel_test.moc"
