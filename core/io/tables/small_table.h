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
/// over. Under one of taxidHeaders(), "1,773" and "1773.0" are given as "1773", and "NA" as empty.
/// Throws InputError if a required column is missing, or if all are.
[[nodiscard]] std::vector<SmallTableRow> readSmallTable(const QString& path, const std::vector<WantedColumn>& columns,
                                                        const QString& encoding = {});

/// The usual headers of a column of sample names, of taxids and of taxon names.
[[nodiscard]] QStringList sampleHeaders();
[[nodiscard]] QStringList taxidHeaders();
[[nodiscard]] QStringList taxonNameHeaders();

} // namespace decant::io
