#include "core/singlecell/published/analyse.h"

#include "core/numerics/dip.h"
#include "core/numerics/instruction_set.h"
#include "core/numerics/parallel.h"
#include "core/numerics/pca.h"
#include "core/numerics/random.h"
#include "core/numerics/split_viewers.h"
#include "core/numerics/ward.h"
#include "core/singlecell/published/contig_clusters.h"
#include "core/singlecell/published/embedding.h"
#include "core/singlecell/published/profiles.h"

#include <algorithm>
#include <functional>
#include <limits>
#include <numeric>

namespace decant::singlecell::published {
namespace {

using numerics::Plane;

constexpr int mutualNeighbourCount = 9;
constexpr double splitViewerShare = 0.001;
constexpr int mostQuadraticPoints = 3000; ///< DIP and Ward see a subsample of any more.

/// `count` of the numbers below `total`, or all of them, in rising order.
std::vector<int> subsample(int total, int count, numerics::Random random) {
    std::vector<int> chosen(total);
    std::iota(chosen.begin(), chosen.end(), 0);
    if (count < total) {
        random.shuffle(chosen);
        chosen.resize(count);
        std::ranges::sort(chosen);
    }
    return chosen;
}

template <typename Item>
std::vector<Item> itemsAt(const std::vector<Item>& items, const std::vector<int>& places) {
    std::vector<Item> chosen(places.size());
    std::ranges::transform(places, chosen.begin(), [&](int place) { return items[place]; });
    return chosen;
}

/// Embeds some windows, all or a fold's, and answers questions about their clusters.
class Picture {
public:
    Picture(const io::Assembly& assembly, std::vector<Window> windows, const numerics::PointCloud& scores,
            const Options& options, const numerics::Progress& progress)
        : m_assembly(assembly), m_windows(std::move(windows)), m_outlierSize(options.outlierSize), m_progress(progress),
          m_plane(embed(scores, options, progress)), m_components(scores.firstPlane()),
          m_landmarks(subsample(scores.size(), mostQuadraticPoints, numerics::Random(options.seed))) {}

    [[nodiscard]] const Plane& plane() const { return m_plane; }
    [[nodiscard]] const Plane& components() const { return m_components; }

    [[nodiscard]] Clustering connected() const {
        const std::vector<numerics::Link> links = numerics::mutualNeighbours(m_plane, mutualNeighbourCount);
        return wholeContigs(numerics::connectedComponents(static_cast<int>(m_plane.size()), links));
    }

    [[nodiscard]] bool isMultimodal() const {
        return numerics::hasSplitViewers(itemsAt(m_plane, m_landmarks), splitViewerShare, m_progress) ||
               numerics::hasSplitViewers(itemsAt(m_components, m_landmarks), splitViewerShare, m_progress);
    }

    struct Ward {
        std::array<Clustering, PublishedResult::mostWardClusters> clusterings;
        int bestK = 1;
    };

    [[nodiscard]] Ward ward() const {
        Ward ward;
        if (m_plane.empty()) {
            ward.clusterings.fill(wholeContigs({}));
            return ward;
        }
        const Plane landmarks = itemsAt(m_plane, m_landmarks);
        const std::vector<numerics::Merge> merges = numerics::wardMerges(landmarks);
        const std::vector<int> nearest = numerics::nearestLandmarks(landmarks, m_plane);
        double lowest = std::numeric_limits<double>::infinity();
        for (int k = 1; k <= PublishedResult::mostWardClusters; ++k) {
            const std::vector<int> labels = numerics::cutMerges(merges, k);
            ward.clusterings[k - 1] = wholeContigs(itemsAt(labels, nearest));
            if (const double index = numerics::daviesBouldin(landmarks, labels); index < lowest) {
                lowest = index;
                ward.bestK = k;
            }
        }
        return ward;
    }

    [[nodiscard]] DistanceHistogram histogram() const {
        const DistanceHistogram onPlane = histogramOn(false);
        const DistanceHistogram onComponents = histogramOn(true);
        return onComponents.dip > onPlane.dip ? onComponents : onPlane;
    }

private:
    [[nodiscard]] Clustering wholeContigs(const std::vector<int>& labels) const {
        return clusterContigs(m_assembly, m_windows, labels, m_outlierSize);
    }

    [[nodiscard]] DistanceHistogram histogramOn(bool onComponents) const {
        constexpr int bins = 40;
        const Plane landmarks = itemsAt(onComponents ? m_components : m_plane, m_landmarks);
        const numerics::Viewer viewer = numerics::mostSplitViewer(landmarks, m_progress);
        const std::vector<double> distances = numerics::distancesFrom(landmarks, viewer.point);
        DistanceHistogram histogram{m_landmarks[viewer.point],
                                    onComponents,
                                    viewer.dip,
                                    numerics::criticalDip(static_cast<int>(distances.size())),
                                    (distances.back() > 0 ? distances.back() : 1) / bins,
                                    std::vector<int>(bins)};
        for (const double distance : distances) {
            ++histogram.counts[std::min(bins - 1, static_cast<int>(distance / histogram.binWidth))];
        }
        return histogram;
    }

    const io::Assembly& m_assembly;
    std::vector<Window> m_windows;
    int m_outlierSize;
    numerics::Progress m_progress;
    Plane m_plane;
    Plane m_components;
    std::vector<int> m_landmarks;
};

/// Whether each test found more than one cluster in a fold.
struct FoldVote {
    bool dip = false;
    bool cc = false;
};

FoldVote voteOn(const Picture& fold) {
    FoldVote vote{false, fold.connected().counted > 1};
    if (fold.isMultimodal()) {
        const Picture::Ward ward = fold.ward();
        vote.dip = ward.clusterings[ward.bestK - 1].counted > 1;
    }
    return vote;
}

/// Every contig is a point at least, so a fragmented assembly has far more points than were asked for. The tests'
/// thresholds are made for the number asked for, and folds stay near it.
int foldSizeOf(int windows, const Options& options) {
    const bool countWasAskedFor = options.step == 0 && options.window == 0;
    const int most = countWasAskedFor ? std::max(mostQuadraticPoints, 3 * options.points) : windows;
    return static_cast<int>(std::lround(options.foldShare * std::min(windows, most)));
}

bool canBeJudged(const io::Assembly& assembly, const std::vector<Window>& windows, int foldSize) {
    constexpr std::int64_t leastBases = 50'000; // At the defaults, a window then has 100.
    std::int64_t bases = 0;
    int previous = -1;
    for (const Window& window : windows) {
        bases += window.contig != previous ? std::ssize(assembly.contigs[window.contig].sequence) : 0;
        previous = window.contig;
    }
    return bases >= leastBases && foldSize >= 2 * (mutualNeighbourCount + 1);
}

void describe(const Picture& whole, bool judged, PublishedResult& result) {
    result.plane = whole.plane();
    result.components = whole.components();
    result.connected = whole.connected();
    Picture::Ward ward = whole.ward();
    result.ward = std::move(ward.clusterings);
    result.bestWardK = ward.bestK;
    if (judged) {
        result.histogram = whole.histogram();
    }
}

void tally(const std::vector<FoldVote>& votes, PublishedResult& result) {
    const auto share = [&](bool FoldVote::*test) {
        return static_cast<double>(std::ranges::count(votes, true, test)) / static_cast<double>(votes.size());
    };
    result.dipConfidence = share(&FoldVote::dip);
    result.ccConfidence = share(&FoldVote::cc);
    const double higher = std::max(result.dipConfidence, result.ccConfidence);
    result.verdict = higher < 0.25 ? Verdict::Clean : higher > 0.75 ? Verdict::Contaminated : Verdict::Warning;
}

} // namespace

PublishedResult analyse(const io::Assembly& assembly, const Options& options, const numerics::Progress& progress,
                        Purpose purpose) {
    PublishedResult result;
    result.instructionSet = numerics::instructionSet();
    Profiles profiles = profilesOf(assembly, options, progress.part(0.03), purpose);
    result.windows = std::move(profiles.windows);
    const numerics::PointCloud scores = reduce(std::exchange(profiles.frequencies, {}), progress.part(0.02));

    const int foldSize = foldSizeOf(scores.size(), options);
    const bool judged = canBeJudged(assembly, result.windows, foldSize);
    const int folds = judged ? foldsFor(options, purpose) : 0;
    std::vector<FoldVote> votes(folds);
    const double sharePerPoint = 0.95 / std::max(1, scores.size() + folds * foldSize);

    const auto run = [&](int job) {
        if (job == 0) {
            const numerics::Progress step = progress.part(sharePerPoint * scores.size());
            describe(Picture(assembly, result.windows, scores, options, step), judged, result);
            return;
        }
        numerics::Random random(options.seed, job);
        Options foldOptions = options;
        foldOptions.seed = random.next();
        const std::vector<int> chosen = subsample(scores.size(), foldSize, random);
        votes[job - 1] = voteOn(Picture(assembly, itemsAt(result.windows, chosen),
                                        numerics::principalComponents(scores.subset(chosen), scores.dimensions()),
                                        foldOptions, progress.part(sharePerPoint * foldSize)));
    };
    // The picture of all windows takes longest, so it goes first.
    numerics::inParallel(1 + folds, run);
    if (judged) {
        tally(votes, result);
    }
    return result;
}

} // namespace decant::singlecell::published
