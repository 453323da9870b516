#pragma once

#include "core/io/input_error.h"

#include <optional>
#include <vector>

/// The tables that CheckM, CheckM2 and GTDB-Tk write about genomes.
namespace decant::plate {

/// A row has either completeness and contamination, or a lineage.
struct QualityRow {
    QString genome;
    std::optional<double> completeness; ///< A share of 1, as is contamination, which can exceed 1.
    std::optional<double> contamination;
    std::optional<qint64> bases; ///< The size of what was measured, where the table says.
    QString lineage;             ///< Such as "d__Bacteria;p__Bacillota;…;s__".
};

struct QualityTable {
    QString path;
    QString tool;
    std::vector<QualityRow> rows;
};

/// Reads the table as its tool wrote it, or as a spreadsheet saved it. Throws io::InputError for any other file, a
/// value that is no percentage, or a genome that is listed twice.
[[nodiscard]] QualityTable readQualityTable(const QString& path);

[[nodiscard]] bool looksLikeQualityTable(const QString& path);

} // namespace decant::plate
