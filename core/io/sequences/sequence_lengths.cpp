#include "core/io/sequences/sequence_lengths.h"

#include "core/io/files/input_limits.h"
#include "core/io/tables/headers.h"
#include "core/io/tables/numbers.h"
#include "core/io/tables/table_file.h"
#include "core/io/tr.h"

#include <algorithm>

namespace decant::io {
namespace {

InputError notLengths(const QString& path, const QString& place = {}) {
    return InputError({path, place, Tr::tr("This is not a list of sequence names and lengths."),
                       Tr::tr("Bring the genome's .fai index.")});
}

bool isLength(qint64 bases) {
    return bases > 0 && bases <= limits::sequenceBases;
}

/// A length has no decimals, so "9,000" and "9.000" are the larger of their two meanings. 0 for what is no number.
qint64 basesInCell(const Grid& grid, int row, int column) {
    const WrittenNumber number = parseNumber(grid.cell(row, column), grid.storedAsNumber(row, column));
    return wholeReads(std::max(number.withPoint, number.withComma).value_or(0)).value_or(0);
}

struct LengthColumns {
    int header = -1;
    int name = 0;
    int length = 1;
};

/// Without a header, the columns are those of a .fai index.
LengthColumns lengthColumnsOf(const Grid& grid) {
    for (const Header& header : headerCandidates(grid)) {
        const int length = header.find({"length", "lengthbp", "sequencelength", "size", "sizebp"});
        if (length >= 0 && grid.filledCells(header.row) > 1) {
            return {header.row, length == 0 ? 1 : 0, length};
        }
    }
    return {};
}

QMap<QString, qint64> lengthsInGrid(const Grid& grid) {
    checkSmall(grid);
    const LengthColumns columns = lengthColumnsOf(grid);
    QMap<QString, qint64> lengths;
    for (int row = columns.header + 1; row < grid.rows(); ++row) {
        const QString name = grid.text(row, columns.name);
        // The last line of "samtools idxstats" counts unmapped reads under "*".
        if (name == "*" || isSummaryLabel(name) || grid.isComment(row)) {
            continue;
        }
        const qint64 bases = basesInCell(grid, row, columns.length);
        const bool isTitle = lengths.isEmpty() && columns.header < 0;
        if (isLength(bases) && !name.isEmpty()) {
            lengths[name] = bases;
        } else if (!isTitle) {
            throw notLengths(grid.origin().path, grid.place(row));
        }
    }
    return lengths;
}

QMap<QString, qint64> lengthsInJson(const QJsonObject& json) {
    QMap<QString, qint64> lengths;
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        lengths[entry.key()] = entry->toInteger();
    }
    lengths.remove("*");
    return lengths;
}

} // namespace

SequenceLengths readSequenceLengths(const QString& path) {
    const TableFile file = readShortTableFile(path);
    checkSequenceCount(path, file.json ? file.json->size() : file.grids.front().rows());
    const QMap<QString, qint64> lengths = file.json ? lengthsInJson(*file.json) : lengthsInGrid(file.grids.front());
    if (lengths.isEmpty() || !std::all_of(lengths.begin(), lengths.end(), isLength)) {
        throw notLengths(path);
    }
    return {file.source, lengths};
}

} // namespace decant::io
