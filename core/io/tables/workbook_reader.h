#pragma once

#include "core/io/tables/table_file.h"

#include <QByteArray>

namespace decant::io {

[[nodiscard]] bool isWorkbook(const QByteArray& bytes);

/// The visible worksheets of an xlsx file that hold anything, each up to `mostRows`. A cell formatted as a date is
/// given as ISO text, so that it cannot pass for a measurement, and a unit that its format shows follows its number.
/// Throws InputError.
[[nodiscard]] std::vector<Grid> parseWorkbook(const QByteArray& bytes, const QString& path, int mostRows,
                                              const TableReading& reading = {});

} // namespace decant::io
