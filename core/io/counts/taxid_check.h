#pragma once

#include "core/io/counts/count_file.h"
#include "core/io/taxonomy/placement.h"

#include <atomic>
#include <cstddef>
#include <vector>

namespace decant::io {

/// Remembers the taxids that the taxonomy has confirmed under a name, since the reports of one run list mostly
/// the same taxa. It may forget one. Several threads may use it at once.
class ConfirmedTaxids {
public:
    /// For each taxon, Confirmed if it is remembered, and else Open.
    [[nodiscard]] std::vector<TaxidCheck> recall(const std::vector<TaxonNode>& taxa) const;
    void remember(const TaxonName& taxon);

private:
    static constexpr std::size_t places = 1 << 17;
    /// Each is a taxid, then the hash of its name.
    std::vector<std::atomic<quint64>> m_marks = std::vector<std::atomic<quint64>>(places);
};

/// Holds the file's taxids to NCBI's, and names the taxa that have only a taxid. Where a name belongs to another
/// organism than its taxid, the name decides; where most do, as in GTDB or a table of numbered OTUs, no taxid counts.
void checkTaxids(CountFile& file, ConfirmedTaxids& confirmedBefore, const numerics::Progress& progress);

} // namespace decant::io
