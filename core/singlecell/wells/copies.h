#pragma once

#include "core/io/sequences/assembly.h"

#include <cstdint>
#include <string_view>

namespace decant::singlecell::wells {

struct ContigCopy {
    int contig = 0;
    double share = 0; ///< Of that contig, in the sequences that were looked for.
};

/// Finds some sequences again in other assemblies, on either strand and with a few errors.
class CopyFinder {
public:
    explicit CopyFinder(const std::vector<std::string_view>& sequences);

    /// The contigs of which half or more is in the sequences. A long contig that merely contains one is no copy.
    [[nodiscard]] std::vector<ContigCopy> copiesIn(const io::Assembly& assembly) const;

private:
    std::vector<std::uint32_t> m_words; ///< Sorted.
};

} // namespace decant::singlecell::wells
