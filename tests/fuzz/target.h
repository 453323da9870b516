#pragma once

#include "core/io/output/table.h"

#include <QByteArrayList>

#include <vector>

namespace decant::fuzz {

/// One parser under test. It may throw io::InputError, and nothing else.
struct Target {
    const char* name;
    void (*parse)(const QByteArray& input);
    QByteArrayList (*makeSeeds)() = nullptr; ///< For formats that only Decant writes; others have files in seeds/.
};

[[nodiscard]] std::vector<Target> inputTargets();
[[nodiscard]] std::vector<Target> savedFileTargets();

/// Writes a file in this process's temporary folder, and returns its path.
QString scratchFile(const QString& name, const QByteArray& bytes);

/// Computes every cell, as a view or an export would.
void readEveryCell(const io::Table& table);

} // namespace decant::fuzz
