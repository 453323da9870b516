#pragma once

#include <QString>

#include <optional>
#include <variant>
#include <vector>

namespace decant::singlecell::published {

/// The parameters of the published method (Lux et al. 2016), at its defaults.
struct Options {
    static constexpr int leastStep = 10;

    int kmerLength = 4;
    int window = 0;           ///< In bases. 0 is two steps.
    int step = 0;             ///< In bases. 0 is half of a given window, or else the total bases over `points`.
    int points = 1000;        ///< How many windows to aim for.
    double perplexity = 0;    ///< 0 is the square of the natural logarithm of the number of points.
    int folds = 0;            ///< How many subsamples vote on the confidences. 0 leaves it to foldsFor.
    double foldShare = 0.75;  ///< The share of the points in each fold.
    int outlierSize = 5000;   ///< A cluster of fewer bases is an outlier.
    int shortestContig = 100; ///< A shorter contig gets no window.
    quint64 seed = 0;

    bool operator==(const Options&) const = default;
};

/// Where the method decides nothing and is only shown, an assembly of scraps has windows for only a sample of them.
enum class Purpose { Deciding, Showing };

/// The number given, or else ten where the folds decide and two where they are only shown.
[[nodiscard]] int foldsFor(const Options& options, Purpose purpose);

/// One member of Options, described once for the command line, the window and saved files.
struct Parameter {
    QString key;   ///< Never translated. On the command line it follows "--".
    QString title; ///< For a form.
    QString help;
    std::variant<int Options::*, double Options::*> member;
    double least = 0;
    double greatest = 0;
    bool zeroIsAutomatic = false; ///< If so, 0 is allowed besides the range.
    bool shapesEmbedding = false; ///< Whether it changes the plane of all windows.

    [[nodiscard]] double valueIn(const Options& options) const;
};

/// Every member of Options but the seed.
[[nodiscard]] std::vector<Parameter> parameters();

/// A translated sentence that says what is wrong with the options, or nothing if they can be used.
[[nodiscard]] std::optional<QString> objectionTo(const Options& options);

} // namespace decant::singlecell::published
