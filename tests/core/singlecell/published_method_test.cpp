#include "core/numerics/random.h"
#include "core/singlecell/published/analyse.h"
#include "core/singlecell/published/contig_clusters.h"
#include "core/singlecell/published/profiles.h"
#include "tests/support/test.h"

#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <numeric>

namespace decant::tests {

class PublishedMethodTest : public QObject {
    Q_OBJECT

    using Options = singlecell::published::Options;
    using PublishedResult = singlecell::published::PublishedResult;
    using Verdict = singlecell::Verdict;
    using Windows = std::vector<singlecell::published::Window>;

    /// Adds contigs whose letters are drawn from `letters`.
    static io::Assembly with(io::Assembly assembly, int contigs, int length, std::string_view letters) {
        for (int contig = 0; contig < contigs; ++contig) {
            numerics::Random random(7, assembly.contigs.size());
            std::string sequence(length, 'N');
            std::ranges::generate(sequence, [&] { return letters[random.below(letters.size())]; });
            assembly.contigs.push_back({QString::number(assembly.contigs.size()), {}, sequence});
        }
        return assembly;
    }

    static io::Assembly cell() { return with({}, 30, 20'000, "ACGT"); }
    static io::Assembly cellWithStranger() { return with(cell(), 10, 15'000, "AATTCG"); }

    static std::vector<int> removed(const PublishedResult& result) {
        std::vector<int> contigs;
        for (int contig = 0; contig < std::ssize(result.connected.clusterOfContig); ++contig) {
            if (result.removes(contig)) {
                contigs.push_back(contig);
            }
        }
        return contigs;
    }

    static std::vector<int> range(int first, int count) {
        std::vector<int> numbers(count);
        std::iota(numbers.begin(), numbers.end(), first);
        return numbers;
    }

private Q_SLOTS:
    void windowsAreTwoStepsAndShortContigsAreOnePoint() {
        // 1,401 bases count, so ten points make a step of 141.
        const io::Assembly assembly =
            with(with(with(with({}, 1, 99, "ACGT"), 1, 600, "ACGT"), 1, 701, "N"), 1, 100, "a");
        const auto profiles = singlecell::published::profilesOf(assembly, {.points = 10});
        QVERIFY(profiles.windows == Windows({{1, 0, 282}, {1, 141, 423}, {1, 282, 564}, {3, 0, 100}}));
        QCOMPARE(profiles.frequencies.dimensions(), 136);
        QCOMPARE(profiles.frequencies[3][0], 1.0F);
    }

    void aWindowOrStepOverridesThePoints() {
        const auto windows = [](const Options& options) {
            return singlecell::published::profilesOf(with({}, 1, 1000, "ACGT"), options).windows;
        };
        QVERIFY(windows({.window = 600}) == Windows({{0, 0, 600}, {0, 300, 900}}));
        QVERIFY(windows({.step = 400}) == Windows({{0, 0, 800}}));
        QVERIFY(windows({.window = 100, .step = 900}) == Windows({{0, 0, 100}, {0, 900, 1000}}));
    }

    void contigsMoveWholeAndSmallClustersAreOutliers() {
        const io::Assembly assembly = with(with(with({}, 1, 5000, "A"), 2, 4000, "A"), 2, 4999, "A");
        const Windows windows{{0}, {0}, {0}, {1}, {1}, {2}, {2}, {4}};
        const auto clustering =
            singlecell::published::clusterContigs(assembly, windows, std::vector{1, 2, 1, 2, 2, 3, 2, 0}, 5000);
        QCOMPARE(clustering.clusterOfContig, std::vector({1, 0, 0, -1, 2}));
        QCOMPARE(clustering.counted, 2);
        QVERIFY(clustering.isOutlier(4) && !clustering.isOutlier(0) && !clustering.isOutlier(3));
    }

    void oneOrganismIsClean() {
        const PublishedResult result = singlecell::published::analyse(cell());
        QCOMPARE(result.verdict, Verdict::Clean);
        QCOMPARE(result.automatic().counted, 1);
        QVERIFY(result.histogram.dip < result.histogram.criticalDip);
    }

    void aSecondOrganismIsRemovedOnAnyNumberOfThreads() {
        const io::Assembly assembly = cellWithStranger();
        const auto onThreads = [&](int threads) {
            return tbb::task_arena(threads).execute([&] { return singlecell::published::analyse(assembly); });
        };
        const PublishedResult result = onThreads(1);
        QVERIFY(result == onThreads(2));
        QCOMPARE(result.verdict, Verdict::Contaminated);
        QCOMPARE(result.dipConfidence, 1.0);
        QCOMPARE(result.ccConfidence, 1.0);
        QCOMPARE(result.bestWardK, 2);
        QCOMPARE(removed(result), range(30, 10));
        QVERIFY(result.histogram.dip > result.histogram.criticalDip);
        QCOMPARE(std::reduce(result.histogram.counts.begin(), result.histogram.counts.end()),
                 std::ssize(result.windows) - 1);
    }

    void onlyTheDefaultNumberOfFoldsDependsOnThePurpose() {
        using singlecell::published::Purpose;
        QCOMPARE(foldsFor({}, Purpose::Deciding), 10);
        QCOMPARE(foldsFor({}, Purpose::Showing), 2);
        QCOMPARE(foldsFor({.folds = 10}, Purpose::Showing), 10);
        QCOMPARE(foldsFor({.folds = 3}, Purpose::Deciding), 3);
    }

    void wardDecidesOnlyWhenDipIsSurer() {
        PublishedResult result{.dipConfidence = 1, .ccConfidence = 1, .verdict = Verdict::Contaminated, .bestWardK = 3};
        QCOMPARE(&result.automatic(), &result.connected);
        result.ccConfidence = 0.9;
        QCOMPARE(&result.automatic(), &result.ward[2]);
    }

    void aStrangerUnderTheOutlierSizeIsNotCounted() {
        const PublishedResult result =
            singlecell::published::analyse(cellWithStranger(), {.points = 400, .outlierSize = 200'000});
        QCOMPARE(result.verdict, Verdict::Clean);
        QVERIFY(result.connected.isOutlier(39));
    }

    void subsamplingStillPlacesEveryContig() {
        const io::Assembly assembly = with(with({}, 2800, 500, "ACGT"), 500, 500, "AAATTTCG");
        const PublishedResult result = singlecell::published::analyse(assembly, {.folds = 2});
        QCOMPARE(removed(result), range(2800, 500));
    }

    void otherWordLengthsWork() {
        for (const int k : {1, 2, 5}) {
            const Options options{.kmerLength = k, .points = 300, .folds = 2};
            QCOMPARE(singlecell::published::analyse(cellWithStranger(), options).verdict, Verdict::Contaminated);
        }
    }

    void oneContigIsNeverSplit() {
        io::Assembly chimera = with({}, 1, 100'000, "ACGT");
        chimera.contigs.front().sequence += with({}, 1, 100'000, "AATTCG").contigs.front().sequence;
        QCOMPARE(singlecell::published::analyse(chimera, {.points = 300}).verdict, Verdict::Clean);
    }

    void identicalWindowsAreOneCluster() {
        const PublishedResult result = singlecell::published::analyse(with({}, 5, 20'000, "A"), {.points = 300});
        QCOMPARE(result.verdict, Verdict::Clean);
        QCOMPARE(result.connected.counted, 1);
    }

    void littleSequenceIsTooSmall() {
        for (const io::Assembly& assembly :
             {io::Assembly(), with({}, 3, 50, "ACGT"), with({}, 1, 100, "ACGT"), with({}, 2, 100'000, "N"),
              with({}, 4, 12'000, "ACGT"), with(with({}, 1, 2000, "ACGT"), 1, 100'000, "N")}) {
            const PublishedResult result = singlecell::published::analyse(assembly);
            QCOMPARE(result.verdict, Verdict::TooSmall);
            QCOMPARE(result.plane.size(), result.windows.size());
            QCOMPARE(result.connected.clusterOfContig.size(), assembly.contigs.size());
            QCOMPARE(result.ward.back().clusterOfContig.size(), assembly.contigs.size());
        }
        QCOMPARE(singlecell::published::analyse(cell(), {.points = 10, .foldShare = 0.5}).verdict, Verdict::TooSmall);
    }

    void unusableOptionsAreRefused() {
        const auto refusalOf = [](const Options& options) {
            return refusal([&] { (void)singlecell::published::analyse(with({}, 1, 2'000'000, "A"), options); });
        };
        DECANT_VERIFY_CONTAINS(refusalOf({.kmerLength = 7}), "from 1 to 6");
        DECANT_VERIFY_CONTAINS(refusalOf({.perplexity = std::nan("")}), "Perplexity");
        DECANT_VERIFY_CONTAINS(refusalOf({.window = 5000, .step = 10}), "at most 20 steps");
        DECANT_VERIFY_CONTAINS(refusalOf({.step = 10}), "the limit is 150000");
    }

    void progressReachesTheEndAndCanCancel() {
        std::atomic<bool> ended = false;
        const auto watch = [&](double done) {
            if (done > 0.999) {
                ended = true;
            }
            return true;
        };
        (void)singlecell::published::analyse(cell(), {.points = 200}, numerics::Progress(watch));
        QVERIFY(ended);
        const numerics::Progress stopHalfway([](double done) { return done < 0.5; });
        QVERIFY_THROWS_EXCEPTION(numerics::Cancelled, (void)singlecell::published::analyse(cell(), {}, stopHalfway));
    }
};

DECANT_TEST(PublishedMethodTest)

} // namespace decant::tests

#include "published_method_test.moc"
