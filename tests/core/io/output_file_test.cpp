#include "core/io/files/output_file.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <QThread>

#include <future>

namespace decant::tests {

class OutputFileTest : public QObject {
    Q_OBJECT

    static QStringList filesIn(const Scratch& scratch) {
        return QDir(scratch.path()).entryList(QDir::Files | QDir::Hidden);
    }

private Q_SLOTS:
    void aFailedWriteKeepsTheOldFile() {
        const Scratch scratch;
        const QString path = scratch.write("out.tsv", "old");
        const auto fail = [](QIODevice& device) {
            device.write("half");
            throw std::runtime_error("stop");
        };
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, io::writeFile(path, fail));
        QCOMPARE(bytesOf(path), "old");
        QCOMPARE(filesIn(scratch), QStringList{"out.tsv"});
    }

    void aRenameThatIsRefusedForAMomentIsTriedAgain() {
        const Scratch scratch;
        const QString path = scratch.path("out.tsv");
        std::future<bool> obstacle;
        io::writeFile(path, [&](QIODevice& device) {
            device.write("new");
            // No system renames a file over a folder.
            QDir().mkdir(path);
            obstacle = std::async(std::launch::async, [&] {
                QThread::msleep(300);
                return QDir().rmdir(path);
            });
        });
        QVERIFY(obstacle.get());
        QCOMPARE(bytesOf(path), "new");
        QCOMPARE(filesIn(scratch), QStringList{"out.tsv"});
    }

#ifdef Q_OS_WIN
    void aFileHeldByAnotherProgramIsWaitedForAndNeverLost() {
        const Scratch scratch;
        const QString path = scratch.write("out.tsv", "old");
        QFile held(path);
        QVERIFY(held.open(QIODevice::ReadOnly));
        DECANT_VERIFY_CONTAINS(refusal([&] { io::writeFile(path, "new"); }), "Close it in other programs");
        QCOMPARE(bytesOf(path), "old");
        QCOMPARE(filesIn(scratch), QStringList{"out.tsv"});

        const auto release = std::async(std::launch::async, [&] {
            QThread::msleep(300);
            held.close();
        });
        io::writeFile(path, "new");
        QCOMPARE(bytesOf(path), "new");
    }

    void aNameThatWindowsForbidsIsRefused() {
        const Scratch scratch;
        for (const char* name : {"nul", "CON.tsv", "aux/out.tsv", "run 12:30.tsv", "what?.tsv", "out\"/x.tsv"}) {
            DECANT_VERIFY_CONTAINS(refusal([&] { io::writeFile(scratch.path(name), "x"); }), "does not allow the name");
        }
        QVERIFY(QDir(scratch.path()).isEmpty());
    }
#else
    void aLinkIsWrittenThrough() {
        const Scratch scratch;
        const QString real = scratch.write("real.tsv", "old");
        QVERIFY(QFile::link(real, scratch.path("link.tsv")));
        io::writeFile(scratch.path("link.tsv"), "new");
        QCOMPARE(bytesOf(real), "new");
    }
#endif

    void permissionsAreThoseOfTheOldFileOrOfAnyNewOne() {
        const Scratch scratch;
        const QString old = scratch.write("old.tsv", "old");
        io::writeFile(scratch.path("new.tsv"), "new");
        QCOMPARE(QFile::permissions(scratch.path("new.tsv")), QFile::permissions(old));

        QVERIFY(QFile::setPermissions(old, QFile::ReadOwner | QFile::WriteOwner | QFile::WriteGroup));
        const QFile::Permissions chosen = QFile::permissions(old);
        io::writeFile(old, "new");
        QCOMPARE(QFile::permissions(old), chosen);
    }

    void aPathOfOver260CharactersIsWrittenAndReplaced() {
        const Scratch scratch;
        const QString path = scratch.path(QString("检验科 run folder/").repeated(20) + QString(240, 'n') + ".tsv");
        io::writeFile(path, "old");
        io::writeFile(path, "one\r\ntwo\n\x1a");
        QCOMPARE(bytesOf(path), "one\r\ntwo\n\x1a");
    }

    void anUnwritablePlaceIsNamed() {
        const Scratch scratch;
        const QString path = scratch.write("file", "") + "/out.tsv";
        DECANT_VERIFY_CONTAINS(refusal([&] { io::writeFile(path, "x"); }), "out.tsv: The file cannot be written");
    }

    void anInputIsProtectedUnderAnotherSpelling() {
        const Scratch scratch;
        const QString input = scratch.write("a/counts.tsv", "x");
        const auto check = [&](const QString& output) {
            return refusal([&] { io::protectInputs({scratch.path(output)}, {input}); });
        };
        DECANT_VERIFY_CONTAINS(check("a/../a/counts.tsv"), "never replaced");
        QCOMPARE(check("a/other.tsv"), "");
    }

    void fileNamesAreSafeAndDistinct() {
        QCOMPARE(io::safeFileNames({"../x", "CON", "-o", "<b>x", "_o", "cell", "Cell", "样本", "", "run"}, {"RUN"}),
                 QStringList({"_._x", "_CON", "_o_2", "_b_x", "_o", "cell", "Cell_2", "样本", "_", "run_2"}));
        QCOMPARE(io::safeFileNames({"nul.fasta", "COM²", "conin$", "console"}),
                 QStringList({"_nul.fasta", "_COM²", "_conin$", "console"}));
    }
};

DECANT_TEST(OutputFileTest)

} // namespace decant::tests

#include "output_file_test.moc"
