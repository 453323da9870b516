#include "core/io/files/output_file.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

namespace decant::tests {

class OutputFileTest : public QObject {
    Q_OBJECT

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
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files), QStringList{"out.tsv"});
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
    }
};

DECANT_TEST(OutputFileTest)

} // namespace decant::tests

#include "output_file_test.moc"
