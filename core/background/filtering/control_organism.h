#pragma once

#include "core/background/watchlist/watchlist.h"

namespace decant::background {

/// An organism that a laboratory puts into its positive control, or into every sample.
class ControlOrganism {
public:
    /// Keeps a reference to the watchlist.
    ControlOrganism(io::TaxonName organism, const Watchlist& watchlist);

    [[nodiscard]] QString name() const;

    /// Whether a detection of `taxon` is of the organism, or has it among its strains.
    [[nodiscard]] bool isIn(const io::Taxon& taxon, const io::Detection& detection) const;

    /// Whether the detection, whose tier is `tier`, is the organism and can hide no other of note.
    [[nodiscard]] bool accountsFor(const io::Taxon& taxon, const io::Detection& detection, Tier tier) const;

private:
    [[nodiscard]] qint64 strainReadsIn(const io::Detection& detection) const;

    io::TaxonName m_organism;
    const Watchlist& m_watchlist;
    Watchlist m_itself;
};

} // namespace decant::background
