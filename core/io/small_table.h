#pragma once

#include "core/io/input_error.h"

#include <QStringList>

#include <vector>

namespace decant::io {

struct WantedColumn {
    QStringList names; ///< The headers that it goes by, best first. Case, spaces and punctuation do not matter.
    bool required = true;
};

struct SmallTableRow {
    QStringList cells; ///< One for each wanted column, trimmed; empty where the column is absent.
    QString place;     ///< For Problem::place.
};

/// Reads some columns of a list that a person keeps as CSV, TSV or xlsx. Title, empty and comment rows are passed
/// over. Throws InputError if a required column is missing, or if all are.
[[nodiscard]] std::vector<SmallTableRow> readSmallTable(const QString& path, const std::vector<WantedColumn>& columns);

/// The same for a table that is already in memory. `name` stands for the file in messages.
[[nodiscard]] std::vector<SmallTableRow> parseSmallTable(const QByteArray& content, const QString& name,
                                                         const std::vector<WantedColumn>& columns);

/// As readSmallTable, for a table that Decant wrote, which may be as large as a table of counts.
[[nodiscard]] std::vector<SmallTableRow> readOwnTable(const QString& path, const std::vector<WantedColumn>& columns);

/// The usual headers of a column of sample names, of taxids and of taxon names.
[[nodiscard]] QStringList sampleHeaders();
[[nodiscard]] QStringList taxidHeaders();
[[nodiscard]] QStringList taxonNameHeaders();

} // namespace decant::io
