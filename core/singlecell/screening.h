#pragma once

#include "core/io/input_error.h"
#include "core/singlecell/cleansing.h"
#include "core/singlecell/published/result.h"
#include "core/singlecell/rrna/search.h"
#include "core/singlecell/suspects/suspects.h"
#include "core/singlecell/taxonomy/labels.h"
#include "core/singlecell/wells/layout.h"
#include "core/singlecell/wells/sharing.h"

#include <memory>
#include <span>

namespace decant::singlecell {

struct BaseCounts {
    qint64 known = 0;  ///< A, C, G and T.
    qint64 strong = 0; ///< G and C.

    [[nodiscard]] std::optional<double> gc() const {
        return known > 0 ? std::optional(static_cast<double>(strong) / static_cast<double>(known)) : std::nullopt;
    }
};

[[nodiscard]] BaseCounts countBases(std::string_view sequence);

struct ContigFacts {
    QString name;
    int length = 0;
    BaseCounts composition;
    std::optional<double> coverage;
    float controlShare = 0; ///< How much of it the no-template controls hold.
};

/// All that was found out about one assembly. It holds no contig sequences, and never changes once it is shared.
struct Screening {
    io::SourceFile source;              ///< Without a hash if the file could not be read.
    std::optional<io::Problem> failure; ///< If so, nothing below is filled in.

    std::vector<ContigFacts> contigs;
    published::PublishedResult published;
    std::optional<extended::Separation> separation; ///< Absent under the published method.
    std::vector<rrna::Gene> genes;
    std::optional<taxonomy::Labels> labels;
    std::optional<io::Problem> labelProblem; ///< Why labels that were asked for are absent, or of little use.
    suspects::SuspectFindings suspects;

    std::optional<wells::PlateWell> well;  ///< Absent for a sample that is on no plate.
    std::optional<io::SourceFile> control; ///< The first of the no-template controls that it was compared with.
    std::vector<wells::Sharing> sharings;  ///< In order of contig.

    Cleansing cleansing; ///< What Decant makes of the above.

    /// The taxon that labels a contig, or null.
    [[nodiscard]] const taxonomy::LabelTaxon* taxonOf(int contig) const {
        return labels && labels->contigs[contig].taxon >= 0 ? &labels->taxa[labels->contigs[contig].taxon] : nullptr;
    }

    /// What a contig is besides the cell, or null.
    [[nodiscard]] const suspects::Suspicion* suspicionOf(int contig) const;
    [[nodiscard]] const wells::Sharing* sharingOf(int contig) const;

    [[nodiscard]] std::span<const rrna::Gene> genesOf(int contig) const;
    [[nodiscard]] std::span<const suspects::AdapterMatch> adaptersOf(int contig) const;

    /// What is left of a contig without its adapters: one piece, unless an adapter lies inside it or fills it.
    [[nodiscard]] std::vector<BaseSpan> withoutAdapters(int contig) const;

    /// A control's well may have no contigs.
    [[nodiscard]] bool isControl() const { return well && well->isControl; }
    [[nodiscard]] int contigCount() const { return static_cast<int>(contigs.size()); }
};

using SharedScreening = std::shared_ptr<const Screening>;

/// Sums over some contigs.
struct Tally {
    int contigs = 0;
    qint64 bases = 0;
    BaseCounts composition;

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
