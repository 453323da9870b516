#pragma once

#include "core/io/counts/count_format.h"
#include "core/io/counts/taxon_rows.h"

namespace decant::io {

struct SampleColumn {
    int column;
    QString name;
};

/// Reads a table with a row for each taxon and a column for each of `samples`. Throws InputError.
[[nodiscard]] CountFile readTaxaByRow(const CountSource& source, int header, const TaxonColumns& taxa,
                                      const std::vector<SampleColumn>& samples);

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

} // namespace decant::io
