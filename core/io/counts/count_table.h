#pragma once

#include "core/io/counts/count_format.h"
#include "core/io/counts/taxon_rows.h"

#include <functional>

namespace decant::io {

struct SampleColumn {
    int column;
    QString name;
};

/// Whether most of a column's first values are numbers. One with no values may be a blank sample.
[[nodiscard]] bool holdsNumbers(const Grid& grid, int header, int column);

/// The columns of numbers that are neither about the taxa, nor sums, nor headed by one of `otherKeys`.
[[nodiscard]] std::vector<SampleColumn> columnsOfSamples(const Grid& grid, const Header& header,
                                                         const QStringList& otherKeys = {});

/// What is particular to one tool's table.
struct RowReading {
    std::function<void(TaxonLabel&)> relabel; ///< May be empty.
    bool estimated = false;                   ///< Its counts have fractions, and are rounded.
};

/// Reads a table with a row for each taxon and a column for each of `samples`. Throws InputError.
[[nodiscard]] CountFile readTaxaByRow(const CountSource& source, int header, const TaxonColumns& taxa,
                                      const std::vector<SampleColumn>& samples, const RowReading& reading = {});

/// The columns of a table with a row for each taxon of each sample.
struct LongColumns {
    int sample;
    int reads;
    TaxonColumns taxa;
};

/// Reads such a table. Throws InputError, but leaves repeated taxa to the caller.
[[nodiscard]] CountFile readRowPerCount(const CountSource& source, int header, const LongColumns& columns);

/// Sets each sample's total to the sum of its counts, for the formats that account for every read.
void sumTotals(CountFile& file);

/// The same, if the file has a row of unclassified reads. Without one, a column's sum is not the library's total.
void sumTotalsIfComplete(CountFile& file);

/// Rounded percentages and RPM are whole numbers, but give themselves away by their sums, in `fewestSamples` or more.
/// Throws InputError.
void refuseRoundedShares(const CountFile& file, const QString& path, std::size_t fewestSamples);

} // namespace decant::io
