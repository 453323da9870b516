#include "core/io/saved/sealed_file.h"
#include "core/review/analysis_file.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

namespace decant::tests {

class AnalysisFileTest : public QObject {
    Q_OBJECT

    static review::AnalysisFile decided(review::AnalysisFile analysis, const QString& who) {
        analysis.review.decide({{"S1", "finding", "562", who}}, "why", {who, QDateTime::currentDateTime()});
        return analysis;
    }

    static review::AnalysisFile fresh() { return review::newAnalysis(review::AnalysisKind::Plate, {{"seed", 7}}); }

private Q_SLOTS:
    void reopensAsItWasSaved() {
        const Scratch scratch;
        const review::AnalysisFile saved = decided(fresh(), "A");
        review::saveAnalysis(scratch.path("a.decant"), saved);
        const review::AnalysisFile read = review::readAnalysis(scratch.path("a.decant"));
        QVERIFY(read.kind == review::AnalysisKind::Plate);
        QCOMPARE(read.result["seed"].toInt(), 7);
        QCOMPARE(read.created, saved.created);
        QVERIFY(read.review.trail() == saved.review.trail());
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files), QStringList{"a.decant"});
    }

    void theSecondOfTwoPeopleCannotOverwriteTheFirst() {
        const Scratch scratch;
        const QString path = scratch.path("a.decant");
        review::saveAnalysis(path, fresh());
        const review::AnalysisFile opened = review::readAnalysis(path);
        review::saveAnalysis(path, decided(opened, "A"));
        DECANT_VERIFY_CONTAINS(refusal([&] { review::saveAnalysis(path, decided(opened, "B")); }), "saved by A");
        QCOMPARE(review::readAnalysis(path).review.value("S1", "finding", "562"), "A");

        review::saveAnalysis(path, decided(review::readAnalysis(path), "B"));
        QCOMPARE(review::readAnalysis(path).review.trail().size(), 2U);
    }

    void recoveredWorkMayReplaceItsOwnEarlierSave() {
        const Scratch scratch;
        const review::AnalysisFile earlier = decided(fresh(), "A");
        review::saveAnalysis(scratch.path("a.decant"), earlier);
        const QString copy = scratch.write("copy.decant", review::analysisBytes(decided(earlier, "B")));
        review::saveAnalysis(scratch.path("a.decant"), review::readAnalysis(copy));
        QCOMPARE(review::readAnalysis(scratch.path("a.decant")).review.trail().size(), 2U);
        DECANT_VERIFY_CONTAINS(refusal([&] { review::saveAnalysis(scratch.path("a.decant"), earlier); }), "saved by B");
    }

    void everyCutAndEveryAlteredByteIsRefused() {
        const Scratch scratch;
        review::saveAnalysis(scratch.path("a.decant"), decided(fresh(), "A"));
        const QByteArray good = bytesOf(scratch.path("a.decant"));
        const auto refused = [&](const QByteArray& bytes) {
            return !refusal([&] {
                        static_cast<void>(review::readAnalysis(scratch.write("b.decant", bytes)));
                    }).isEmpty();
        };
        QVERIFY(!refused(good));
        for (qsizetype place = 0; place < good.size(); ++place) {
            QByteArray altered = good;
            altered[place] = static_cast<char>(altered[place] ^ 1);
            QVERIFY2(refused(altered) && refused(good.left(place)), qPrintable(QString::number(place)));
        }
    }

    void aNewerVersionIsRefusedByNameAndNotReplaced() {
        const Scratch scratch;
        const QString path = scratch.write("a.decant", io::seal({"decant", 99}, {}));
        DECANT_VERIFY_CONTAINS(refusal([&] { static_cast<void>(review::readAnalysis(path)); }), "format version 99");
        DECANT_VERIFY_CONTAINS(refusal([&] { review::saveAnalysis(path, fresh()); }), "not replaced");
    }
};

DECANT_TEST(AnalysisFileTest)

} // namespace decant::tests

#include "analysis_file_test.moc"
