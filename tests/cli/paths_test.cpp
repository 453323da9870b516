#include "core/example/example.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace decant::tests {

/// Paths as people have them, above all on Windows.
class PathsTest : public QObject {
    Q_OBJECT

    static QStringList verdictsIn(const QString& folder) {
        QStringList verdicts;
        for (const TsvRow& row : tsvRows(bytesOf(folder + "/summary.tsv"))) {
            verdicts << row["sample"] + ' ' + row["verdict"];
        }
        return verdicts;
    }

    /// Runs all three jobs twice, so that each file is written, read, locked and replaced.
    static void checkAllJobsIn(const QString& folder) {
        for (int time = 0; time < 2; ++time) {
            const Outcome outcome = runCli({"example", "--out", QDir::toNativeSeparators(folder)});
            QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        }
        DECANT_VERIFY_CONTAINS(bytesOf(folder + "/run/results.tsv"), "Listeria monocytogenes");
        QCOMPARE(verdictsIn(folder + "/plate"),
                 QStringList({"simulated-clean clean", "simulated-contaminated contaminated"}));
    }

private Q_SLOTS:
    void aPathMayHaveSpacesChineseAndOver260Characters() {
        const Scratch scratch;
        checkAllJobsIn(scratch.path(QString("检验科 run [1] & 100%/").repeated(16) + "out"));
    }

    void messagesAreUtf8WithPlainLineEnds() {
        const Scratch scratch;
        const Outcome outcome = runCli({"import", "--counts", scratch.path("样本.tsv")});
        DECANT_VERIFY_CONTAINS(outcome.errors, QDir::toNativeSeparators(scratch.path("样本.tsv")));
        QVERIFY(!outcome.errors.contains('\r'));
    }

#ifdef Q_OS_WIN
    void aShareIsUsedByItsUncPath() {
        const QString share = qEnvironmentVariable("DECANT_TEST_SHARE");
        if (share.isEmpty()) {
            QSKIP("DECANT_TEST_SHARE names no share to write to.");
        }
        const QTemporaryDir folder(QDir::fromNativeSeparators(share) + "/检验科 XXXXXX");
        QVERIFY(folder.isValid() && folder.path().startsWith("//"));
        checkAllJobsIn(folder.path());
    }

    void wildcardsAreExpandedInListsOfFilesOnly() {
        const Scratch scratch;
        const example::ExampleFiles files = example::writeExample(scratch.path());
        const auto restore = qScopeGuard([earlier = QDir::currentPath()] { QDir::setCurrent(earlier); });
        QDir::setCurrent(scratch.path());
        const QByteArray contig = bytesOf(files.cleanAssembly).split(' ').front().mid(1);
        const QByteArray length = contig.split('_').value(3);
        scratch.write("labels.txt",
                      "C\t" + contig + "\tListeria monocytogenes (taxid 1639)\t" + length + "\t1639:966\n");
        scratch.write("Listeria 1.txt", "");
        scratch.write("Listeria 2.txt", "");
        const Outcome outcome = runCli(
            {"screen", "*-CLEAN.fasta", "--labels", "labels.txt", "--target-taxon", "Listeria*", "--out", "plate"});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        QCOMPARE(verdictsIn("plate"), QStringList{"simulated-clean clean"});
    }

    void aPathMayStartWithASlashOrADrive() {
        // Not on drive C:, since Wine takes a path that starts with a slash for one of Linux's.
        const QTemporaryDir scratch(QCoreApplication::applicationDirPath() + "/paths-XXXXXX");
        const QString counts = example::writeExample(scratch.path()).runCounts;
        const auto restore = qScopeGuard([earlier = QDir::currentPath()] { QDir::setCurrent(earlier); });
        QDir::setCurrent(scratch.path());
        const QString drive = counts.left(2);
        for (const QString& path : {counts.mid(2), counts.toUpper(), drive + QFileInfo(counts).fileName(),
                                    R"(\\?\)" + QDir::toNativeSeparators(counts)}) {
            const Outcome outcome = runCli({"import", "--counts", path});
            QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
            DECANT_VERIFY_CONTAINS(outcome.out, "Listeria monocytogenes");
        }
        checkAllJobsIn(scratch.filePath("out").mid(2));
    }
#endif
};

DECANT_TEST(PathsTest)

} // namespace decant::tests

#include "paths_test.moc"
