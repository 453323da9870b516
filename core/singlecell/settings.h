#pragma once

#include "core/singlecell/published/options.h"
#include "core/singlecell/taxonomy/kraken_run.h"
#include "core/singlecell/wells/layout.h"

namespace decant::singlecell {

namespace extended {
struct FittedConstants;
}

enum class ScreenMethod { Extended, Published };

/// How a plate is screened.
struct Settings {
    ScreenMethod method = ScreenMethod::Extended;
    published::Options published;
    taxonomy::KrakenOptions kraken;
    /// Kraken 2's output or tables of contig and taxon, or folders of them. If there are any, Kraken is not run, and
    /// its database only supplies the taxonomy.
    QStringList labelFiles;
    QString targetTaxon; ///< See taxonomy::LabelTaxon::matches.
    QString control;     ///< The assembly of a no-template control that holds for every sample.
    wells::WellSheet sheet;
    const extended::FittedConstants* constants = nullptr; ///< In place of the built-in ones, for cross-validation.

    [[nodiscard]] bool runsKraken() const { return !kraken.database.isEmpty() && labelFiles.isEmpty(); }
    [[nodiscard]] published::Purpose purpose() const {
        return method == ScreenMethod::Published ? published::Purpose::Deciding : published::Purpose::Showing;
    }

    bool operator==(const Settings&) const = default;
};

} // namespace decant::singlecell
