#pragma once

#include "core/plate/plate_curation.h"
#include "ui/plots/figure.h"

namespace decant::ui {

enum class Projection { Tsne, Pca, GcCoverage };
enum class Colouring { Decision, Cluster, Taxon, Gc, Coverage };

/// A sample's contigs as points, with a star on each 16S gene. All points of a contig have its index as their id, and
/// a star's id is the number of contigs plus the gene's index.
[[nodiscard]] Figure embeddingFigure(const plate::SharedCuration& sample, Projection projection = Projection::Tsne,
                                     Colouring colouring = Colouring::Decision);

/// The gene that an id of embeddingFigure() stands for, if it is a star's.
[[nodiscard]] std::optional<int> geneOfId(const singlecell::Screening& screening, int id);

/// The contig that an id stands for; for a star, the contig that carries the gene.
[[nodiscard]] int contigOfId(const singlecell::Screening& screening, int id);

} // namespace decant::ui
