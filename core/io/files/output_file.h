#pragma once

#include "core/io/input_error.h"

#include <QByteArray>
#include <QStringList>

#include <functional>

class QIODevice;

namespace decant::io {

/// Replaces `path` whole or not at all, making the folders above it. If `write` throws, the old file stays.
/// Throws InputError on a full disk or a read-only folder, so `write` need not check its writes.
/// A file that another program holds for a few seconds is waited for.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);
void writeFile(const QString& path, const QByteArray& bytes);

/// Makes the folders above `path`. Throws InputError, with the system's reason.
void makeFolderFor(const QString& path);

/// Throws InputError if `path` exists and is read-only, or is no file.
void requireReplaceable(const QString& path);

/// Renames in one step, and waits five seconds for a virus scanner, an indexer or a reader on a share that holds
/// either file. Returns the system's reason if it failed, or else nothing.
[[nodiscard]] QString renamePatiently(const QString& from, const QString& to);

/// The error for a file that cannot be written, with the usual remedy unless another is given.
[[nodiscard]] InputError unwritable(const QString& path, const QString& cause, const QString& remedy = {});

/// Throws InputError if one of `outputs` is one of `inputs`, under any name. Call it before writing the first.
void protectInputs(const QStringList& outputs, const QStringList& inputs);

/// A file name for each of `names`: the name itself where every system allows it, and distinct whatever the case.
/// None of them equals one of `taken`.
[[nodiscard]] QStringList safeFileNames(const QStringList& names, const QStringList& taken = {});

} // namespace decant::io
