#pragma once

#include "core/singlecell/cleansing.h"

namespace decant::singlecell {

/// The contigs whose source has a name: the usual suspects, another well or the reagents. None of them is the cell,
/// however many bases they have. The published method knows of none.
class KnownSources {
public:
    /// `screening` must outlive this.
    explicit KnownSources(const Screening& screening);

    [[nodiscard]] std::optional<Reason> sureSourceOf(int contig) const;
    [[nodiscard]] bool showContamination() const;

    /// With the contigs of a sure source in no cluster.
    [[nodiscard]] Clusters withoutThem(Clusters clusters) const;

    /// Puts those contigs in a further cluster for each source.
    void addClusters(Clusters& clusters) const;

    /// Revises the calls and the verdict.
    void apply(Cleansing& result) const;

private:
    struct ContigSource {
        Reason reason = Reason::Cell; ///< For none.
        Certainty certainty = Certainty::Weak;
    };

    [[nodiscard]] ContigSource sourceOf(int contig) const;
    [[nodiscard]] bool isOdd(int contig, ContigCall call) const;
    [[nodiscard]] bool isConfirmed(int contig, ContigCall call) const;

    const Screening& m_screening;
    std::vector<ContigSource> m_sources;
};

} // namespace decant::singlecell
