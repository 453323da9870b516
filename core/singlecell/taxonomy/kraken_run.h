#pragma once

#include "core/numerics/progress.h"
#include "core/singlecell/taxonomy/labels.h"

namespace decant::singlecell::taxonomy {

struct KrakenOptions {
    QString database; ///< Its folder. Empty for no Kraken.
    QString program;  ///< Empty for the kraken2 on the search path.

    bool operator==(const KrakenOptions&) const = default;
};

/// Labels assemblies with one run of Kraken 2, so that its database is loaded once. The result is keyed by each
/// file's SHA-256, and lacks the files that cannot be read. Sequences go through a pipe under serial numbers: no name
/// of the user's reaches Kraken, and no file is written. Throws io::InputError if Kraken is missing or fails.
[[nodiscard]] QHash<QString, Labels> runKraken(const QStringList& assemblies, const KrakenOptions& options, int threads,
                                               const numerics::Progress& progress = {});

} // namespace decant::singlecell::taxonomy
