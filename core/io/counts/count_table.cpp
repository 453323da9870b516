#include "core/io/counts/count_table.h"

#include "core/io/counts/read_cells.h"
#include "core/io/files/input_limits.h"
#include "core/io/output/tsv_writer.h"
#include "core/io/quoting.h"
#include "core/io/tr.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace decant::io {
namespace {

/// A text table whose other rows are all complete has been cut off in a row that is not.
void refuseCutRow(const Grid& grid, const std::vector<int>& rows, int lastColumn) {
    if (grid.origin().delimiter == 0 || rows.size() < 2 || grid.width(rows.back()) > lastColumn) {
        return;
    }
    if (std::all_of(rows.begin(), rows.end() - 1, [&](int row) { return grid.width(row) > lastColumn; })) {
        throw InputError(grid.problem(rows.back(), Tr::tr("The last row is shorter than the others."),
                                      Tr::tr("Check that the file was written or copied completely.")));
    }
}

bool describesNothing(const TaxonLabel& label) {
    return meansNoValue(label.id.toStdString()) && label.name.isEmpty() && label.lineage.isEmpty();
}

InputError readsOfNoTaxon(const Grid& grid, int row) {
    return InputError(grid.problem(row, Tr::tr("This row has reads but no taxon."),
                                   Tr::tr("Name its taxon or, if it is a sum, remove it.")));
}

} // namespace

bool holdsNumbers(const Grid& grid, int header, int column) {
    int balance = 0;
    for (int row = header + 1; row < std::min(grid.rows(), header + 20); ++row) {
        const std::string_view cell = grid.cell(row, column);
        if (!meansNoValue(cell)) {
            balance +=
                parseDigits(cell) || cell.ends_with('%') || cell == uncalculatedFormula || parseNumber(cell).isNumber()
                    ? 1
                    : -1;
        }
    }
    return balance >= 0;
}

std::vector<SampleColumn> columnsOfSamples(const Grid& grid, const Header& header, const QStringList& otherKeys) {
    std::vector<SampleColumn> samples;
    for (int column = 0; column < header.keys.size(); ++column) {
        const QString& key = header.keys[column];
        if (!key.isEmpty() && !otherKeys.contains(key) && !describesTaxa(key) && !isSummaryLabel(key) &&
            holdsNumbers(grid, header.row, column)) {
            samples.push_back({column, grid.usedText(header.row, column)});
        }
    }
    return samples;
}

CountFile readTaxaByRow(const CountSource& source, int header, const TaxonColumns& taxa,
                        const std::vector<SampleColumn>& samples, const RowReading& reading) {
    const Grid& grid = *source.grid;
    checkSampleCount(source.path, std::ssize(samples));
    grid.checkRowsFit(header);
    const std::vector<int> rows = rowsBelow(grid, header);
    refuseCutRow(grid, rows, samples.empty() ? 0 : samples.back().column);
    CountFile file;
    for (const SampleColumn& sample : samples) {
        file.samples.push_back({withoutFormulaGuard(sample.name)});
    }
    TaxonRows taxonRows(file, source.path);
    ReadCells cells(grid, source.hints.decimalMark);
    qint64 held = 0;
    for (const int row : rows) {
        source.hints.progress.checkCancelled();
        checkCountsInFile(source.path, held);
        TaxonLabel label = taxa.label(grid, row);
        if (isSummaryLabel(label.id) || isSummaryLabel(label.name) || isSummaryLabel(label.lineage.value(0))) {
            continue;
        }
        if (reading.relabel) {
            reading.relabel(label);
        }
        const bool noTaxon = describesNothing(label);
        const int taxon = taxonRows.add(label);
        for (std::size_t sample = 0; sample < samples.size() && samples[sample].column < grid.width(row); ++sample) {
            const int column = samples[sample].column;
            if (const qint64 reads = reading.estimated ? cells.rounded(row, column) : cells.orZero(row, column);
                reads > 0) {
                if (noTaxon) {
                    throw readsOfNoTaxon(grid, row);
                }
                file.samples[sample].counts.push_back({taxon, taxon, reads});
                ++held;
            }
        }
    }
    for (std::size_t index = 0; index < samples.size() && !rows.empty(); ++index) {
        const auto isEmpty = [&](int row) { return meansNoValue(grid.cell(row, samples[index].column)); };
        if (SampleCounts& sample = file.samples[index]; std::all_of(rows.begin(), rows.end(), isEmpty)) {
            sample.fault = {source.path,
                            {},
                            Tr::tr("The table holds no number for \"%1\".").arg(excerpt(sample.name)),
                            Tr::tr("Add its counts or, if nothing was detected in it, write 0.")};
        }
    }
    refuseRepeatedTaxa(file, source.path);
    return file;
}

CountFile readRowPerCount(const CountSource& source, int header, const LongColumns& columns) {
    const Grid& grid = *source.grid;
    grid.checkRowsFit(header);
    CountFile file;
    TaxonRows taxonRows(file, source.path);
    ReadCells cells(grid, source.hints.decimalMark);
    std::unordered_map<std::string_view, std::size_t> samples;
    std::unordered_map<std::string_view, int> taxaById;
    for (const int row : rowsBelow(grid, header)) {
        source.hints.progress.checkCancelled();
        const std::string_view name = grid.cell(row, columns.sample);
        const std::string_view id = grid.cell(row, columns.taxa.id);
        const auto known = taxaById.find(id);
        const TaxonLabel label = known == taxaById.end() ? columns.taxa.label(grid, row) : TaxonLabel();
        const bool noTaxon = known == taxaById.end() && describesNothing(label);
        const bool namesNoSample = !samples.contains(name) && isSummaryLabel(toText(name));
        if (namesNoSample || (name.empty() && isSummaryLabel(label.id + label.name))) {
            continue;
        }
        const qint64 reads = noTaxon ? cells.orZero(row, columns.reads) : cells.at(row, columns.reads);
        if (name.empty()) {
            throw InputError(grid.problem(row, Tr::tr("This row names no sample."), Tr::tr("Fill in its sample.")));
        }
        const auto [sample, isNew] = samples.try_emplace(name, file.samples.size());
        if (isNew) {
            checkSampleCount(source.path, std::ssize(samples));
            file.samples.push_back({withoutFormulaGuard(grid.usedText(row, columns.sample))});
        }
        if (reads == 0) {
            continue;
        }
        if (noTaxon) {
            throw readsOfNoTaxon(grid, row);
        }
        const int taxon = known == taxaById.end() ? taxonRows.add(label) : known->second;
        if (known == taxaById.end() && parseDigits(id) > 0) {
            taxaById[id] = taxon;
        }
        file.samples[sample->second].counts.push_back({taxon, taxon, reads});
    }
    return file;
}

void sumTotals(CountFile& file) {
    for (SampleCounts& sample : file.samples) {
        sample.totalReads = 0;
        for (const RowCount& count : sample.counts) {
            *sample.totalReads += count.reads;
        }
    }
}

void sumTotalsIfComplete(CountFile& file) {
    if (std::any_of(file.taxa.begin(), file.taxa.end(), isUnclassified)) {
        sumTotals(file);
    }
}

void refuseRoundedShares(const CountFile& file, const QString& path, std::size_t fewestSamples) {
    for (const qint64 whole : {100, 1'000'000}) {
        const auto sumsToWhole = [&](const SampleCounts& sample) {
            qint64 sum = 0;
            for (const RowCount& count : sample.counts) {
                sum += count.reads;
            }
            return std::abs(sum - whole) <= std::min<qint64>(std::ssize(sample.counts) / 2, whole / 20);
        };
        if (file.samples.size() >= fewestSamples &&
            std::all_of(file.samples.begin(), file.samples.end(), sumsToWhole)) {
            throw onlyShares(path);
        }
    }
}

} // namespace decant::io
