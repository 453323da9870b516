#pragma once

#include "core/singlecell/verdict.h"

#include <QString>

#include <optional>

namespace decant::singlecell::wells {

/// A contig matches the controls when this share of it is found there.
constexpr double controlMatchShare = 0.25;

enum class SharingKind {
    Leak,    ///< A short, thinly covered copy of another well's contig.
    Reagent, ///< The same sequence is in the controls, or in unrelated cells.
};

/// A contig that other wells hold too, for another reason than kinship.
struct Sharing {
    int contig = 0;
    SharingKind kind = SharingKind::Leak;
    Certainty certainty = Certainty::Sure;
    /// The sample that it leaked from. For reagent DNA, the control or else the cell that has most of it.
    QString source;
    QString sourceContig;
    int sourceLength = 0;
    std::optional<double> sourceCoverage;
    double share = 0;  ///< Of the contig, in the source.
    int controls = 0;  ///< How many controls have it.
    int organisms = 0; ///< How many cells have it that are related neither to this one nor to each other.

    bool operator==(const Sharing&) const = default;
};

} // namespace decant::singlecell::wells
