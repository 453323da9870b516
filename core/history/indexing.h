#pragma once

#include "core/history/history.h"

namespace decant::history {

/// Brings this user's index up to date with the models and analyses in a folder and below it, reading only those that
/// are new or changed. Returns `known` itself if that is still true. What was indexed before a Cancel stays indexed.
/// Throws io::InputError if the folder is not there.
[[nodiscard]] SharedHistory readHistory(const QString& folder, const SharedHistory& known = {},
                                        const numerics::Progress& progress = {});

} // namespace decant::history
