#include "core/singlecell/published/options.h"

#include "core/io/tr.h"
#include "core/singlecell/kmers.h"

namespace decant::singlecell::published {

int foldsFor(const Options& options, Purpose purpose) {
    return options.folds > 0 ? options.folds : purpose == Purpose::Deciding ? 10 : 2;
}

double Parameter::valueIn(const Options& options) const {
    return std::visit([&](auto field) { return static_cast<double>(options.*field); }, member);
}

std::vector<Parameter> parameters() {
    constexpr double longest = 10'000'000;
    return {
        {"kmer", Tr::tr("K-mer length"), Tr::tr("The length of the words that are counted."), &Options::kmerLength, 1,
         KmerCounter::longestK, false, true},
        {"window", Tr::tr("Window (bp)"), Tr::tr("The bases in a window. 0 makes it two steps."), &Options::window, 20,
         longest, true, true},
        {"step", Tr::tr("Step (bp)"),
         Tr::tr("The bases from one window to the next. 0 takes it from the window or the number of points."),
         &Options::step, Options::leastStep, longest, true, true},
        {"points", Tr::tr("Points"), Tr::tr("The number of windows to aim for."), &Options::points, 10, 100'000, false,
         true},
        {"perplexity", Tr::tr("Perplexity"),
         Tr::tr("The size of a neighbourhood in t-SNE. 0 takes it from the number of points."), &Options::perplexity, 2,
         200, true, true},
        {"folds", Tr::tr("Folds"),
         Tr::tr("The number of subsamples that vote on the confidences. 0 is 2 under the extended method and 10 under "
                "the published one."),
         &Options::folds, 1, 100, true},
        {"fold-share", Tr::tr("Share of points in a fold"), Tr::tr("The share of the windows in each subsample."),
         &Options::foldShare, 0.1, 1},
        {"outlier-size", Tr::tr("Outlier size (bp)"),
         Tr::tr("A cluster of fewer bases is neither counted nor removed."), &Options::outlierSize, 0, longest},
        {"shortest-contig", Tr::tr("Shortest contig (bp)"), Tr::tr("Shorter contigs get no window."),
         &Options::shortestContig, 1, longest, false, true},
    };
}

std::optional<QString> objectionTo(const Options& options) {
    const auto text = [](double number) { return QString::number(number, 'g', 12); };
    for (const Parameter& parameter : parameters()) {
        const double value = parameter.valueIn(options);
        const bool inRange = value >= parameter.least && value <= parameter.greatest;
        if (!inRange && !(parameter.zeroIsAutomatic && value == 0)) {
            return Tr::tr("\"%1\" is %2, and must be from %3 to %4.")
                .arg(parameter.title, text(value), text(parameter.least), text(parameter.greatest));
        }
    }
    constexpr int mostStepsInWindow = 20;
    if (options.step > 0 && options.window > mostStepsInWindow * options.step) {
        return Tr::tr("A window may be at most %1 steps long.").arg(mostStepsInWindow);
    }
    return std::nullopt;
}

} // namespace decant::singlecell::published
