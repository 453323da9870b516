#pragma once

#include "app/cli/command.h"
#include "core/background/model/model.h"
#include "core/background/watchlist/watchlist.h"

namespace decant::cli {

/// `own`, followed by --lot, --protocol, --classifier, --database and --watchlist.
[[nodiscard]] std::vector<Option> withWorkflowOptions(std::vector<Option> own, background::Workflow& workflow,
                                                      QString& watchlist);

/// The list that --watchlist names, or the default one.
[[nodiscard]] background::Watchlist chosenWatchlist(const QString& path);

/// --pool.
[[nodiscard]] Option poolOption(QStringList& analyses);

} // namespace decant::cli
