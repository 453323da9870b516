#include "tests/fit/training.h"

#include "core/numerics/parallel.h"
#include "core/numerics/random.h"

#include <Eigen/Core>

#include <algorithm>

namespace decant::fit {
namespace {

constexpr int trainingSteps = 600;

/// Standardised examples, a column each, with a last row of ones.
struct Design {
    Eigen::MatrixXf inputs;
    Eigen::ArrayXf truths;
    Eigen::ArrayXf weights;
    Eigen::VectorXf means;
    Eigen::VectorXf deviations;
};

Design designOf(const std::vector<Example>& examples) {
    const Eigen::Index count = std::ssize(examples);
    const Eigen::Index width = std::ssize(examples.at(0).features);
    Design design{Eigen::MatrixXf::Ones(width + 1, count), Eigen::ArrayXf(count), Eigen::ArrayXf(count)};
    auto features = design.inputs.topRows(width);
    for (Eigen::Index index = 0; index < count; ++index) {
        std::ranges::transform(examples[index].features, features.col(index).begin(),
                               &singlecell::extended::Feature::value);
        design.truths[index] = examples[index].truth ? 1 : 0;
        design.weights[index] = examples[index].weight;
    }
    design.weights /= design.weights.mean();
    design.means = features.rowwise().mean();
    features.colwise() -= design.means;
    design.deviations = features.array().square().rowwise().mean().sqrt() + 1e-6F;
    features.array().colwise() /= design.deviations.array();
    return design;
}

/// `parameters` has a column for the direct path and one for each hidden unit. The last row holds the units' outputs.
Eigen::ArrayXXf gradientOf(const Design& design, const Eigen::MatrixXf& parameters, float penalty) {
    const Eigen::Index width = design.inputs.rows();
    const Eigen::Index units = parameters.cols() - 1;
    Eigen::VectorXf outputs = parameters.row(width);
    outputs[0] = 1;
    Eigen::MatrixXf activity = design.inputs.transpose() * parameters.topRows(width);
    activity.rightCols(units) = activity.rightCols(units).cwiseMax(0);
    const Eigen::VectorXf errors = design.weights * (1 / (1 + (-(activity * outputs).array()).exp()) - design.truths);
    Eigen::MatrixXf shares = errors * outputs.transpose();
    shares.rightCols(units).array() *= (activity.rightCols(units).array() > 0).cast<float>();

    Eigen::MatrixXf gradient = penalty * parameters;
    gradient.topRows(width) += design.inputs * shares;
    gradient.row(width).tail(units) += errors.transpose() * activity.rightCols(units);
    return gradient;
}

singlecell::extended::Classifier onRawFeatures(const singlecell::extended::Features& names, const Design& design,
                                               const Eigen::MatrixXf& parameters) {
    const Eigen::Index width = design.means.size();
    singlecell::extended::Classifier classifier;
    for (const singlecell::extended::Feature& feature : names) {
        classifier.features.push_back({feature.name});
    }
    for (Eigen::Index column = 0; column < parameters.cols(); ++column) {
        const float output = parameters(width + 1, column);
        if (column > 0 && std::abs(output) < 0.005F) {
            continue;
        }
        const Eigen::VectorXf weights = parameters.col(column).head(width).cwiseQuotient(design.deviations);
        for (Eigen::Index feature = 0; feature < width; ++feature) {
            classifier.features[feature].weights.push_back(weights[feature]);
        }
        classifier.constants.push_back(parameters(width, column) - weights.dot(design.means));
        if (column > 0) {
            classifier.outputs.push_back(output);
        }
    }
    return classifier;
}

/// Adam (Kingma and Ba 2015) on all examples at once, with a step that falls to zero.
Eigen::MatrixXf descend(const Design& design, const Shape& shape, int seed) {
    numerics::Random random(seed);
    Eigen::MatrixXf parameters(design.inputs.rows() + 1, shape.hiddenUnits + 1);
    for (float& parameter : parameters.reshaped()) {
        parameter = static_cast<float>(0.2 * random.normal());
    }
    Eigen::ArrayXXf momentum = Eigen::ArrayXXf::Zero(parameters.rows(), parameters.cols());
    Eigen::ArrayXXf variance = momentum;
    for (int step = 0; step < trainingSteps; ++step) {
        const Eigen::ArrayXXf gradient = gradientOf(design, parameters, shape.penalty);
        momentum += 0.1F * (gradient - momentum);
        variance += 0.01F * (gradient.square() - variance);
        const float rate = 0.05F * static_cast<float>(trainingSteps - step) / trainingSteps;
        parameters.array() -= rate * momentum / (variance.sqrt() + 1e-3F);
    }
    return parameters;
}

} // namespace

singlecell::extended::Classifier train(const std::vector<Example>& examples, const Shape& shape) {
    const Design design = designOf(examples);
    std::vector<Eigen::MatrixXf> fits(shape.starts);
    numerics::inParallel(shape.starts, [&](int start) { fits[start] = descend(design, shape, start + 1); });
    // The mean of several fits' log odds is one classifier with all of their hidden units.
    const Eigen::Index width = design.inputs.rows();
    Eigen::MatrixXf mean = Eigen::MatrixXf::Zero(width + 1, 1 + shape.starts * shape.hiddenUnits);
    for (Eigen::Index start = 0; start < shape.starts; ++start) {
        fits[start].row(width) /= static_cast<float>(shape.starts);
        mean.col(0) += fits[start].col(0) / static_cast<float>(shape.starts);
        mean.middleCols(1 + start * shape.hiddenUnits, shape.hiddenUnits) = fits[start].rightCols(shape.hiddenUnits);
    }
    return onRawFeatures(examples.front().features, design, mean);
}

} // namespace decant::fit
