#pragma once

#include "core/io/files/input_limits.h"
#include "core/io/files/source_file.h"
#include "core/io/tables/grid.h"
#include "core/numerics/progress.h"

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

struct TableReading {
    QString encoding;                    ///< See asUtf8.
    numerics::Progress progress;         ///< Only for cancelling.
    std::function<void(qint64)> growing; ///< If given, hears how many bytes the content may have reached.
    /// If given, sees the first rows of a long worksheet and how many it has, and may throw to refuse it.
    std::function<void(const Grid& head, qint64 rows)> inspect;
    qint64 mostBytes = limits::contentBytes; ///< After decompression.
};

/// Throws InputError.
[[nodiscard]] TableFile readTableFile(const QString& path, const TableReading& reading = {});

/// The same for a list or another short table, within limits::smallTableBytes.
[[nodiscard]] TableFile readShortTableFile(const QString& path, const QString& encoding = {});

/// The same for content that is already decompressed.
[[nodiscard]] TableFile parseTableFile(QByteArray content, const QString& path, const TableReading& reading = {});

/// The first rows of a file, for telling what it is.
struct TableHead {
    QByteArray text; ///< Empty for a workbook.
    std::vector<Grid> grids;
    bool json = false;
};

/// Empty where the file cannot be read.
[[nodiscard]] TableHead peekTableFile(const QString& path);

} // namespace decant::io
