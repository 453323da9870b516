#pragma once

#include "app/cli/command.h"
#include "core/singlecell/published/options.h"

namespace decant::cli {

enum class PublishedScope { Embedding, Everything };

/// The published single-cell method's parameters and --seed, as options that write to `options`.
[[nodiscard]] std::vector<Option> publishedOptions(singlecell::published::Options& options, PublishedScope scope);

/// Throws UsageError if the options cannot be used.
void checkUsage(const singlecell::published::Options& options);

} // namespace decant::cli
