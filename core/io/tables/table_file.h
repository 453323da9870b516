#pragma once

#include "core/io/files/source_file.h"
#include "core/io/tables/grid.h"

#include <QJsonObject>

#include <functional>
#include <optional>

namespace decant::io {

/// A file of text tables, worksheets or JSON, plain or compressed. It has at least one grid, or else JSON.
struct TableFile {
    SourceFile source;
    std::vector<Grid> grids;
    std::optional<QJsonObject> json;
};

/// Text is UTF-8, or UTF-16 with a byte order mark. Throws InputError.
/// `growing`, if given, hears how many bytes the content may have reached.
[[nodiscard]] TableFile readTableFile(const QString& path, const std::function<void(qint64)>& growing = {});

/// The same for content that is already decompressed.
[[nodiscard]] TableFile parseTableFile(QByteArray content, const QString& path);

/// The first rows of a file, for telling what it is.
struct TableHead {
    QByteArray text; ///< Empty for a workbook.
    std::vector<Grid> grids;
    bool json = false;
};

/// Empty where the file cannot be read.
[[nodiscard]] TableHead peekTableFile(const QString& path);

} // namespace decant::io
