#pragma once

#include "core/io/input_error.h"

#include <QFile>

#include <memory>

namespace decant::io {

/// Opens a file for reading as it is on disk. Throws InputError if it is missing, a folder or unreadable.
[[nodiscard]] std::unique_ptr<QFile> openInput(const QString& path);

[[nodiscard]] InputError emptyFile(const QString& path);

} // namespace decant::io
