#pragma once

#include "core/io/input_error.h"
#include "core/singlecell/cleansing.h"
#include "core/singlecell/published/result.h"
#include "core/singlecell/rrna/search.h"
#include "core/singlecell/taxonomy/labels.h"

#include <memory>

namespace decant::singlecell {

struct Composition {
    qint64 known = 0;  ///< A, C, G and T.
    qint64 strong = 0; ///< G and C.

    [[nodiscard]] std::optional<double> gc() const {
        return known > 0 ? std::optional(static_cast<double>(strong) / static_cast<double>(known)) : std::nullopt;
    }
};

struct ContigFacts {
    QString name;
    int length = 0;
    Composition composition;
    std::optional<double> coverage;
    float controlShare = 0; ///< How much of it the no-template control holds.
};

/// All that was found out about one assembly. It holds no contig sequences, and never changes once it is shared.
struct Screening {
    io::SourceFile source;              ///< Without a hash if the file could not be read.
    std::optional<io::Problem> failure; ///< If so, nothing below is filled in.

    std::vector<ContigFacts> contigs;
    published::Result published;
    std::optional<extended::Separation> separation; ///< Absent under the published method.
    std::vector<rrna::Gene> genes;
    std::optional<taxonomy::Labels> labels;
    std::optional<io::Problem> labelProblem; ///< Why labels that were asked for are absent, or of little use.
    std::optional<io::SourceFile> control;   ///< The no-template control that it was compared with.

    Cleansing cleansing; ///< What Decant makes of the above.

    /// The taxon that labels a contig, or null.
    [[nodiscard]] const taxonomy::Taxon* taxonOf(int contig) const {
        return labels && labels->contigs[contig].taxon >= 0 ? &labels->taxa[labels->contigs[contig].taxon] : nullptr;
    }

    [[nodiscard]] int contigCount() const { return static_cast<int>(contigs.size()); }
};

using SharedScreening = std::shared_ptr<const Screening>;

/// Sums over some contigs.
struct Tally {
    int contigs = 0;
    qint64 bases = 0;
    Composition composition;

    void add(const ContigFacts& contig) {
        ++contigs;
        bases += contig.length;
        composition.known += contig.composition.known;
        composition.strong += contig.composition.strong;
    }
};

[[nodiscard]] Tally tallyOf(const Screening& screening, const std::vector<int>& contigs);
[[nodiscard]] std::vector<Tally> tallyClusters(const Screening& screening, const Clusters& clusters);

/// The indices of the taxa that label contigs, in falling order of supported bases.
[[nodiscard]] std::vector<int> taxaByBases(const Screening& screening);

/// The length of the contig at which the longest contigs reach half of all bases.
[[nodiscard]] int n50(const Screening& screening);

} // namespace decant::singlecell
