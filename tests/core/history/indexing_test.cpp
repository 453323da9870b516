#include "core/history/history_tables.h"
#include "core/io/saved/sealed_file.h"
#include "tests/core/history/past_runs.h"
#include "tests/support/test.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace decant::tests {

class IndexingTest : public QObject {
    Q_OBJECT

    static QStringList runNames(const history::SharedHistory& past) {
        QStringList names;
        for (const history::PastRun& run : past->runs()) {
            names << run.name;
        }
        return names;
    }

    static qsizetype hitsOf(const history::SharedHistory& past, const history::HistoryQuery& query) {
        return std::ssize(history::search(*past, query, false).hits);
    }

private Q_SLOTS:
    void itFollowsFilesThatAreAddedChangedAndRemoved() {
        const PastRuns lab;
        const QString first = lab.save(PastRuns::run(7, "P1", 500));
        history::SharedHistory past = lab.read();
        QCOMPARE(runNames(past), {"run7"});
        QCOMPARE(history::readHistory(lab.folder(), past), past);

        lab.save(PastRuns::run(0, "P2"), "older/by year/first");
        past = history::readHistory(lab.folder(), past);
        QCOMPARE(runNames(past), QStringList({"run0", "run7"}));
        QCOMPARE(history::tallyOf(*past, past->runs()[1].libraries).unsignedSamples, 1);

        run::RunDocument document;
        document.open(first);
        document.sign(document.offerToSign({"S1"}), "A", first);
        past = history::readHistory(lab.folder(), past);
        QCOMPARE(history::tallyOf(*past, past->runs()[1].libraries).unsignedSamples, 0);

        QFile::remove(first);
        QCOMPARE(runNames(history::readHistory(lab.folder(), past)), {"run0"});
    }

    void nothingStaysOfAFileThatIsGone() {
        const PastRuns lab;
        lab.save(PastRuns::run(0, "P1"));
        const QString path = lab.save(PastRuns::run(1, "Private-77", 500));
        const auto traces = [&] {
            (void)lab.read();
            const QByteArray bytes = bytesOf(history::indexPathOf(lab.folder()));
            return std::pair(bytes.contains("Xanthomonas"), QByteArray(bytes).replace('\0', "").contains("Private-77"));
        };
        QCOMPARE(traces(), std::pair(true, true));
        QFile::remove(path);
        QCOMPARE(traces(), std::pair(false, false));

        QDir(lab.folder()).removeRecursively();
        DECANT_VERIFY_CONTAINS(refusal([&] { (void)lab.read(); }), "cannot be opened");
        QVERIFY(!QFile::exists(history::indexPathOf(lab.folder())));
    }

    void theIndexIsPrivateAndCanBeDeletedOrDamaged() {
        const PastRuns lab;
        lab.save(PastRuns::run(0, "P1", 500));
        const QString index = history::indexPathOf(lab.folder());
        QCOMPARE(hitsOf(lab.read(), {"339"}), 1);
        QCOMPARE(QDir(lab.folder()).entryList(QDir::Files | QDir::Hidden), {"run0.decant"});
#ifdef Q_OS_UNIX
        QVERIFY(!QFile::permissions(index).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
#endif
        QFile::remove(index);
        QCOMPARE(hitsOf(lab.read(), {"339"}), 1);
        for (const qint64 from : {0, 4096}) {
            QFile file(index);
            QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(from));
            file.write(QByteArray(9000, 'x'));
            file.close();
            QCOMPARE(hitsOf(lab.read(), {"339"}), 1);
        }
    }

    void aDamagedOrNewerFileIsNamedAndPassedOver() {
        const PastRuns lab;
        const QByteArray good = bytesOf(lab.save(PastRuns::run(0, "P1")));
        lab.scratch.write("lab/cut.decant", good.left(good.size() / 2));
        lab.scratch.write("lab/newer.decant", io::seal({"decant", 99}, {}));
        lab.scratch.write("lab/.draft/run.decant", "half");
        const history::SharedHistory past = lab.read();
        QCOMPARE(runNames(past), {"run0"});
        QCOMPARE(std::ssize(past->problems()), 2);
        QCOMPARE(QFileInfo(past->problems()[0].file).fileName(), "cut.decant");
        DECANT_VERIFY_CONTAINS(past->problems()[1].text(), "newer.decant");
    }

    void aRunCountsOnceAsItWasSigned() {
        const PastRuns lab;
        const QString path = lab.save(PastRuns::run(0, "P1", 500));
        QFile::copy(path, lab.path("z copy.decant"));
        run::RunDocument document;
        document.open(path);
        document.sign(document.offerToSign({"S1"}), "A", path);
        lab.save(PastRuns::run(0, "P1", 500), "filtered again");
        const history::SharedHistory past = lab.read();
        QCOMPARE(runNames(past), {"run0"});
        QCOMPARE(past->pathOf(past->runs()[0].file), path);
        QCOMPARE(hitsOf(past, {"339"}), 1);
    }

    void analysesOfFormat1AreRead() {
        const PastRuns lab;
        lab.scratch.write("lab/old.decant", bytesOf(DECANT_SOURCE_DIR "/tests/core/review/versions/1-run.decant"));
        lab.scratch.write("lab/plate.decant", bytesOf(DECANT_SOURCE_DIR "/tests/core/review/versions/1-plate.decant"));
        const history::SharedHistory past = lab.read();
        QVERIFY(past->problems().empty());
        QCOMPARE(std::ssize(past->runs()), 1);
        QVERIFY(hitsOf(past, {"Bacteria"}) > 0);
    }

    void anOrganismIsFoundByItsAncestorsAndFormerNames() {
        const PastRuns lab;
        io::Cohort older = PastRuns::run(0, "P1", 500);
        older.taxa[laboratory::Newcomer] = {{{}, "Propionibacterium acnes"}};
        io::Cohort newer = PastRuns::run(1, "P2", 700);
        newer.taxa[laboratory::Newcomer] = {{"1747", "Cutibacterium acnes"}};
        lab.save(older);
        lab.save(newer);
        const history::SharedHistory past = lab.read();
        for (const char* name : {"1747", "cutibacterium ACNES", "Propionibacterium acnes", "Cutibacterium", "acnes"}) {
            QCOMPARE(hitsOf(past, {name}), 2);
        }
        QCOMPARE(hitsOf(past, {"Enterobacteriaceae"}), 8);
        QCOMPARE(hitsOf(past, {"174"}), 0);
    }

    void anOrganismIsFoundByTheNameOnItsReport() {
        const PastRuns lab;
        io::Cohort run = PastRuns::run(0, "P1", 500);
        run.taxa[laboratory::Newcomer] = {{"3050292", "Simplexvirus humanalpha1"}};
        lab.save(run);
        const history::SharedHistory past = lab.read();
        for (const char* name : {"hsv-1", "HSV", "Herpes simplex virus 1", "单纯疱疹病毒1型", "单纯疱疹"}) {
            QVERIFY2(hitsOf(past, {name}) == 1, name);
        }
        QCOMPARE(hitsOf(past, {"HSV-2"}), 0);
    }

    void partOfANameFindsFormerNamesOnlyIfNoPresentOneHasIt() {
        const PastRuns lab;
        io::Cohort run = PastRuns::run(0, "P1", 500);
        run.taxa[laboratory::Newcomer] = {{"1747", "Cutibacterium acnes"}};
        lab.save(run);
        QCOMPARE(hitsOf(lab.read(), {"Propionib"}), 1);
        run = PastRuns::run(1, "P2", 600);
        run.taxa[laboratory::Newcomer] = {{"1744", "Propionibacterium freudenreichii"}};
        lab.save(run);
        const std::vector<history::Sighting> hits = history::search(*lab.read(), {"Propionib"}, false).hits;
        QCOMPARE(std::ssize(hits), 1);
        QCOMPARE(hits[0].reads, 600);
    }

    void aSearchIsPlainText() {
        const PastRuns lab;
        const QStringList patients{"O'Neil", "P_1", "PX1", "100%", "P_10", "'; DROP TABLE files; --"};
        for (int day = 0; day < patients.size(); ++day) {
            lab.save(PastRuns::run(day, patients[day], 500, day < 2 ? "L_1" : "Lx1"));
        }
        const history::SharedHistory past = lab.read();
        for (const QString& patient : patients) {
            QCOMPARE(hitsOf(past, {"339", patient}), 1);
        }
        for (const char* text : {"%", "_", "'", "Xanth%", "X_nthomonas"}) {
            QCOMPARE(hitsOf(past, {text}) + hitsOf(past, {{}, text}), 0);
        }
        QCOMPARE(hitsOf(past, {"339", {}, {}, "l_1"}), 2);
        QCOMPARE(hitsOf(past, {"339", {}, "csf", {}, QDate(2025, 3, 2), QDate(2025, 3, 4)}), 3);
        QCOMPARE(hitsOf(past, {"339", {}, "Plasma"}), 0);
    }

    void aNegativeResultIsAHitToo() {
        const PastRuns lab;
        lab.save(PastRuns::run(0, "P1"));
        const std::vector<history::Sighting> hits = history::search(*lab.read(), {{}, "p1"}, true).hits;
        QCOMPARE(std::ssize(hits), 1);
        QCOMPARE(hits[0].taxon, history::noOrganism);
        QCOMPARE(hits[0].result, background::TestResult::NotDetected);
    }
};

DECANT_TEST(IndexingTest)

} // namespace decant::tests

#include "indexing_test.moc"
