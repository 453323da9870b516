#pragma once

#include "core/io/files/source_file.h"
#include "core/numerics/progress.h"

#include <functional>
#include <span>
#include <string_view>

namespace decant::io {

/// The cells of one line, trimmed; at least one.
using TabbedCells = std::span<const std::string_view>;

/// Streams a large tab-separated file that a program wrote, without holding it in memory. Empty lines are passed
/// over. Throws InputError if the content is over `limit` bytes or a line is absurdly long.
SourceFile readTabbedLines(const QString& path, qint64 limit, const numerics::Progress& progress,
                           const std::function<void(TabbedCells, qint64 line)>& consume);

} // namespace decant::io
