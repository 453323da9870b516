#pragma once

#include <QStringList>

namespace decant::cli {

/// Throws io::InputError if one of `outputs` is an input, or an analysis that holds a person's decisions.
void protectFiles(const QStringList& outputs, const QStringList& inputs);

/// Whether two outputs could be one file on some system, which may ignore letter case or follow a linked folder.
[[nodiscard]] bool mayBeOneFile(const QString& first, const QString& second);

} // namespace decant::cli
