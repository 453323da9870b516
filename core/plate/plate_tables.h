#pragma once

#include "core/io/output/table.h"
#include "core/plate/plate_curation.h"

/// A plate's tables, with the columns that docs/command-line-screen.md lists. Each owns what it shows.
namespace decant::plate {

/// A row for each sample.
[[nodiscard]] io::Table plateTable(const CuratedPlate& plate);

/// A row for each contig, in the assembly's order.
[[nodiscard]] io::Table contigTable(const SharedCuration& sample);

/// A row for each cluster, by number.
[[nodiscard]] io::Table clusterTable(const SharedCuration& sample);

/// A row for each 16S gene.
[[nodiscard]] io::Table geneTable(const SharedCuration& sample);

/// The method and parameters, as rows of name and value.
[[nodiscard]] io::Table plateSettingsTable(const singlecell::Settings& settings);

/// Samples, clusters, contigs, genes and leakage of the whole plate, its settings and its audit trail.
[[nodiscard]] std::vector<io::NamedTable>
plateExportTables(const CuratedPlate& plate, const singlecell::Settings& settings, const review::Review& review);

} // namespace decant::plate
