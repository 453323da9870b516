#pragma once

#include "core/singlecell/published/options.h"
#include "core/singlecell/taxonomy/kraken_run.h"

namespace decant::singlecell {

enum class Method { Extended, Published };

/// How a plate is screened.
struct Settings {
    Method method = Method::Extended;
    published::Options published;
    taxonomy::KrakenOptions kraken;
    /// Kraken 2's output or tables of contig and taxon, or folders of them. If there are any, Kraken is not run, and
    /// its database only supplies the taxonomy.
    QStringList labelFiles;
    QString targetTaxon; ///< See taxonomy::Taxon::matches.
    QString control;     ///< The assembly of a no-template control.

    [[nodiscard]] bool runsKraken() const { return !kraken.database.isEmpty() && labelFiles.isEmpty(); }

    bool operator==(const Settings&) const = default;
};

} // namespace decant::singlecell
