#pragma once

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

/// Throws InputError if one of `outputs` is one of `inputs`, under any name. Call it before writing the first.
void protectInputs(const QStringList& outputs, const QStringList& inputs);

/// A file name for each of `names`: the name itself where every system allows it, and distinct whatever the case.
/// None of them equals one of `taken`.
[[nodiscard]] QStringList safeFileNames(const QStringList& names, const QStringList& taken = {});

} // namespace decant::io
