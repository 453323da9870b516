#include "core/singlecell/extended/mixture.h"

#include <algorithm>
#include <iterator>
#include <limits>

namespace decant::singlecell::extended {
namespace {

using Eigen::ArrayXf;
using Eigen::ArrayXXf;
using Eigen::Index;
using Eigen::VectorXf;

constexpr float tailFreedom = 15; ///< The degrees of freedom of Student's t.
constexpr float leastClusterGain = 5;
constexpr float loneOutlierMisfit = 2; ///< Times the misfit that a contig's length leads one to expect.
constexpr float negligibleMembership = 1e-3F;
constexpr int outlierSeeds = 12;
constexpr int growingSteps = 6;
constexpr Index mostSearchedScraps = 10'000;

/// Turns each row of log odds into probabilities, and returns the logs of the rows' sums.
ArrayXf normaliseRows(ArrayXXf& scores) {
    const ArrayXf highest = scores.rowwise().maxCoeff();
    scores.colwise() -= highest;
    scores = scores.max(-30).exp();
    const ArrayXf sums = scores.rowwise().sum();
    scores.colwise() /= sums;
    return highest + sums.log();
}

float logShareOutside(const Cluster& cluster) {
    return std::log1p(-std::min(0.99F, cluster.members.mean()));
}

/// The log likelihood that would be lost with a cluster.
float gainOf(const Cluster& cluster) {
    return static_cast<float>(cluster.members.size()) * logShareOutside(cluster) -
           (1 - cluster.members).max(1e-6F).log().sum();
}

ArrayXf logOddsOf(const Cluster& cluster) {
    return cluster.fits + std::log(cluster.members.mean() + 1e-9F);
}

class MixtureFit {
public:
    MixtureFit(const SignatureSpace& space, const Redundancy& redundancy)
        : m_space(space), m_points(space.contigs), m_noise(space.noise), m_redundancy(redundancy.shares) {
        std::copy_if(redundancy.links.begin(), redundancy.links.end(), std::back_inserter(m_links),
                     [](const HomologueLink& link) { return link.apart > 0.1F; });
        centreOnBulk();
        m_clusters.push_back(clusterOf(ArrayXf::Ones(m_count)));
        assign();
    }

    std::vector<Cluster> search(const numerics::Progress& progress) {
        grow(farSideOfBulk());
        grow(m_redundancy);
        for (int seed = 0; seed < outlierSeeds; ++seed) {
            growFromOutlier();
            progress.advance(1.0 / outlierSeeds);
        }
        grow(farSideOfBulk());
        for (int step = 0; step < growingSteps; ++step) {
            refine();
        }
        return m_clusters;
    }

    /// Takes over the clusters that were found among the contigs `sample`, and lets all contigs join them.
    void adopt(const std::vector<Cluster>& found, const std::vector<Index>& sample) {
        m_clusters.clear();
        for (const Cluster& cluster : found) {
            ArrayXf members = ArrayXf::Zero(m_count);
            members(sample) = cluster.members;
            m_clusters.push_back(clusterOf(members, cluster.alone));
        }
        assign();
        for (int step = 0; step < growingSteps / 2; ++step) {
            refine();
        }
    }

    std::vector<Cluster> finish() {
        for (Cluster& cluster : m_clusters) {
            cluster.findCentre(m_space);
        }
        addSecondCopy();
        return std::move(m_clusters);
    }

private:
    /// Moves the origin to where most of the sequence lies.
    void centreOnBulk() {
        m_norms = m_points.colwise().squaredNorm().transpose();
        for (int step = 0; step < growingSteps; ++step) {
            const VectorXf weights = (m_norms + signatureSize * m_noise).inverse();
            m_points.colwise() -= (m_points * weights / weights.sum()).eval();
            m_norms = m_points.colwise().squaredNorm().transpose();
        }
    }

    [[nodiscard]] ArrayXf padded(const ArrayXf& misfits) const { return tailFreedom * m_noise + misfits; }

    [[nodiscard]] ArrayXf fitsOf(const ArrayXf& misfits) const { return -0.5F * signatureSize * padded(misfits).log(); }

    [[nodiscard]] Cluster clusterOf(const ArrayXf& members, bool alone = false) const {
        Cluster cluster{.members = members, .misfits = m_norms, .alone = alone};
        place(cluster);
        return cluster;
    }

    /// Works out a cluster's fits from its members. The centre shrinks toward the bulk as far as its noise warrants.
    void place(Cluster& cluster) const {
        const ArrayXf precisions = (tailFreedom + signatureSize) / padded(cluster.misfits);
        cluster.weights = (cluster.members > negligibleMembership).select(cluster.members * precisions, 1e-12F);
        VectorXf sum = VectorXf::Zero(signatureSize);
        for (Index contig = 0; contig < m_count; ++contig) {
            if (cluster.members[contig] > negligibleMembership) {
                sum += cluster.weights[contig] * m_points.col(contig);
            }
        }
        const float total = cluster.weights.sum();
        const float shrinkage = total / std::max(sum.squaredNorm() / (total * signatureSize) - 1, 0.3F);

        const ArrayXf dots = (m_points.transpose() * sum).array();
        const ArrayXf own = cluster.weights * (cluster.alone ? 0.0F : 1.0F);
        const ArrayXf rest = (total - own).max(0) + shrinkage;
        const ArrayXf restNorms = (sum.squaredNorm() - 2 * own * dots + own.square() * m_norms).max(0);
        cluster.misfits = (m_norms - 2 * (dots - own * m_norms) / rest + restNorms / rest.square())
                              .max(m_noise * (cluster.alone ? signatureSize : 0));
        cluster.fits = fitsOf(cluster.misfits);
    }

    /// Probabilities from log odds, after lowering the odds that homologous contigs share a cluster.
    [[nodiscard]] ArrayXXf membershipsFrom(ArrayXXf scores) const {
        ArrayXXf bySignature = scores;
        normaliseRows(bySignature);
        for (const HomologueLink& link : m_links) {
            scores.row(link.contig) += (-0.98F * link.apart * bySignature.row(link.partner)).log1p();
        }
        normaliseRows(scores);
        return scores;
    }

    void assign() {
        ArrayXXf scores(m_count, std::ssize(m_clusters));
        for (Index index = 0; index < scores.cols(); ++index) {
            scores.col(index) = logOddsOf(m_clusters[index]);
        }
        const ArrayXXf memberships = membershipsFrom(scores);
        m_explained = normaliseRows(scores);
        for (Index index = 0; index < scores.cols(); ++index) {
            m_clusters[index].members = memberships.col(index);
        }
    }

    /// One step of expectation-maximisation, after which the weakest cluster goes unless it earns its place.
    void refine() {
        for (Cluster& cluster : m_clusters) {
            if (!cluster.alone) {
                place(cluster);
            }
        }
        assign();
        const auto weakest = std::min_element(m_clusters.begin() + 1, m_clusters.end(),
                                              [](const Cluster& a, const Cluster& b) { return gainOf(a) < gainOf(b); });
        if (weakest != m_clusters.end() && gainOf(*weakest) < leastClusterGain) {
            m_clusters.erase(weakest);
            assign();
        }
    }

    /// Fits one more cluster against the present ones, and keeps it if it earns its place.
    bool grow(const ArrayXf& seeds) {
        Cluster cluster{.members = seeds, .misfits = m_norms};
        for (int step = 0; step < growingSteps; ++step) {
            if (cluster.members.sum() < 0.5F) {
                return false;
            }
            place(cluster);
            ArrayXXf scores(m_count, 2);
            scores.col(0) = m_explained + logShareOutside(cluster);
            scores.col(1) = logOddsOf(cluster);
            cluster.members = membershipsFrom(scores).col(1).max(seeds * (step == 0 ? 1.0F : 0.0F));
        }
        if (gainOf(cluster) < leastClusterGain) {
            return false;
        }
        m_clusters.push_back(std::move(cluster));
        assign();
        refine();
        return true;
    }

    /// The first cluster's members on the long-tailed side of its first principal component.
    [[nodiscard]] ArrayXf farSideOfBulk() const {
        const Cluster& bulk = m_clusters.front();
        const VectorXf centre = m_points * bulk.weights.matrix() / bulk.weights.sum();
        VectorXf direction = VectorXf::LinSpaced(signatureSize, 1, 2);
        ArrayXf along;
        for (int step = 0; step < 2 * growingSteps; ++step) {
            along = (m_points.transpose() * direction).array() - centre.dot(direction);
            direction = (m_points * (bulk.weights * along).matrix()).normalized();
        }
        along *= bulk.weights.sqrt();
        along *= along.cube().sum() < 0 ? -1.0F : 1.0F;
        return (along > std::sqrt(along.square().sum() / (bulk.members.sum() + 1))).cast<float>() * bulk.members;
    }

    /// Starts from the contig that is explained worst and has not been tried.
    void growFromOutlier() {
        ArrayXf misfits = m_clusters.front().misfits;
        for (const Cluster& cluster : m_clusters) {
            misfits = misfits.min(cluster.misfits);
        }
        Index seed = 0;
        const float misfit = (m_untried * misfits / m_noise).maxCoeff(&seed) / signatureSize;
        m_untried[seed] = 0;
        const ArrayXf members = VectorXf::Unit(m_count, seed);
        if (misfit > 0 && !grow(members) && misfit > loneOutlierMisfit) {
            m_clusters.push_back(clusterOf(members, true));
            assign();
        }
    }

    /// The more of a contig has homologues, the likelier it is to be the relative's: the cell is the more complete.
    void addSecondCopy() {
        if (m_redundancy.sum() < 0.7F) {
            return;
        }
        const float share = std::min(0.3F, 2 * m_redundancy.mean());
        const ArrayXf priors = share + (0.9F - share) * m_redundancy;
        const Cluster& host = m_clusters[centralCluster(m_clusters, m_space)];
        const ArrayXf hostFits = host.fits.max(fitsOf(m_norms));
        Cluster copy{.members = m_redundancy, .misfits = m_norms, .secondCopy = true};
        for (int step = 0; step < growingSteps / 2; ++step) {
            place(copy);
            const ArrayXf odds = (copy.fits - hostFits).min(20).max(-20).exp() * priors / (1 - priors);
            copy.members = odds / (1 + odds);
        }
        const bool isTheHost = (copy.members * host.weights).sum() > 0.4F * host.weights.sum();
        if (copy.members.sum() >= 0.5F && !isTheHost) {
            copy.findCentre(m_space);
            m_clusters.push_back(std::move(copy));
        }
    }

    const SignatureSpace& m_space;
    Eigen::MatrixXf m_points; ///< The contigs, seen from the bulk.
    Index m_count = m_points.cols();
    const ArrayXf& m_noise;
    const ArrayXf& m_redundancy;
    std::vector<HomologueLink> m_links;
    ArrayXf m_norms;     ///< Each contig's squared distance from the bulk.
    ArrayXf m_explained; ///< Each contig's log likelihood under all clusters.
    ArrayXf m_untried = ArrayXf::Ones(m_count);
    std::vector<Cluster> m_clusters;
};

/// All contigs but a heap of scraps, of which an even sample is enough to find the clusters. The longest contigs come
/// first, so those with homologues keep their numbers.
std::vector<Index> searchedContigs(const SignatureSpace& space, const Redundancy& redundancy) {
    const Index count = space.kilobases.size();
    Index firstScrap = (space.kilobases >= scrapKilobases).count();
    for (const HomologueLink& link : redundancy.links) {
        firstScrap = std::max<Index>(firstScrap, link.contig + 1);
    }
    const Index stride = 1 + (count - firstScrap) / mostSearchedScraps;
    std::vector<Index> sample;
    for (Index contig = 0; contig < count; contig += contig < firstScrap ? 1 : stride) {
        sample.push_back(contig);
    }
    return sample;
}

} // namespace

int centralCluster(const std::vector<Cluster>& clusters, const SignatureSpace& space) {
    Eigen::MatrixXf centres(signatureSize, std::ssize(clusters));
    ArrayXf sizes(centres.cols());
    for (Index index = 0; index < sizes.size(); ++index) {
        centres.col(index) = clusters[index].centre;
        sizes[index] = clusters[index].secondCopy ? 0 : (clusters[index].members * space.kilobases).sum();
    }
    ArrayXf remoteness(sizes.size());
    for (Index index = 0; index < sizes.size(); ++index) {
        remoteness[index] = (centres.colwise() - centres.col(index)).colwise().norm().dot(sizes.matrix());
    }
    int central = 0;
    (sizes >= 0.4F * sizes.maxCoeff()).select(remoteness, std::numeric_limits<float>::max()).minCoeff(&central);
    return central;
}

std::vector<Cluster> fitMixture(const SignatureSpace& space, const Redundancy& redundancy,
                                const numerics::Progress& progress) {
    MixtureFit fit(space, redundancy);
    if (const std::vector<Index> sample = searchedContigs(space, redundancy);
        std::ssize(sample) == space.noise.size()) {
        fit.search(progress);
    } else {
        const SignatureSpace part{{}, space.contigs(Eigen::all, sample), space.kilobases(sample), space.noise(sample)};
        const Redundancy ofPart{redundancy.links, redundancy.shares(sample)};
        fit.adopt(MixtureFit(part, ofPart).search(progress), sample);
    }
    return fit.finish();
}

} // namespace decant::singlecell::extended
