#include "core/singlecell/batch.h"
#include "tests/support/scratch.h"
#include "tests/support/sequences.h"
#include "tests/support/test.h"

#include <tbb/task_arena.h>

#include <atomic>

namespace decant::tests {

class BatchTest : public QObject {
    Q_OBJECT

    static std::vector<io::AssemblyFile> smallAssemblies(const Scratch& scratch, int count) {
        QStringList paths;
        for (int index = 0; index < count; ++index) {
            paths << scratch.write(QString("cell%1.fasta").arg(index),
                                   cutIntoContigs(randomBases(60'000, index), 5000, "c"));
        }
        return io::nameAssemblies(paths);
    }

    const singlecell::Settings m_quick{.published = {.points = 100, .folds = 2}};

private Q_SLOTS:
    void aFailedFileIsASampleWithItsReason() {
        const Scratch scratch;
        const std::vector<io::AssemblyFile> files = smallAssemblies(scratch, 3);
        scratch.write("cell1.fasta", "@read\nACGT\n+\nIIII\n");
        std::vector<singlecell::Sample> samples(3);
        screenBatch(files, m_quick,
                    [&](int index, const singlecell::Sample& sample, const io::Assembly&) { samples[index] = sample; });
        QCOMPARE(samples[1].screening->cleansing.verdict, singlecell::Verdict::Failed);
        DECANT_VERIFY_CONTAINS(samples[1].screening->failure->what, "FASTQ");
        QCOMPARE(samples[2].name, "cell2");
        QCOMPARE(samples[2].screening->contigCount(), 12);
    }

    void cancelStartsNoFurtherSample() {
        const Scratch scratch;
        std::atomic<int> delivered = 0;
        const auto count = [&](int, const singlecell::Sample&, const io::Assembly&) { ++delivered; };
        const numerics::Progress untilOne([&](double) { return delivered == 0; });
        const auto screen = [&] { screenBatch(smallAssemblies(scratch, 12), m_quick, count, untilOne); };
        QVERIFY_THROWS_EXCEPTION(numerics::Cancelled, tbb::task_arena(2).execute(screen));
        QVERIFY(delivered >= 1 && delivered <= 2);
    }
};

DECANT_TEST(BatchTest)

} // namespace decant::tests

#include "batch_test.moc"
