#include "core/io/counts/count_format.h"
#include "core/io/counts/read_cells.h"
#include "core/io/files/input_limits.h"
#include "core/io/tr.h"

#include <QHash>

#include <algorithm>
#include <utility>

/// ganon's .tre: rank, target, lineage of targets, name, unique, shared, children, cumulative, percent. It may list
/// only some ranks, so a row's own reads are its cumulative ones less those of the rows below it.
namespace decant::io::formats::ganon_report {
namespace {

enum GanonColumn { RankColumn, TargetColumn, LineageColumn, NameColumn, CumulativeColumn = 7, PercentColumn };

QString targetOf(const Grid& grid, int row) {
    const QString text = grid.text(row, TargetColumn);
    return wholeNumberIn(text) ? taxidIn(text) : text;
}

bool isRow(const Grid& grid, int row) {
    return grid.width(row) > PercentColumn && wholeNumberIn(grid.text(row, CumulativeColumn)) &&
           !parseNumber(grid.cell(row, RankColumn)).isNumber() &&
           grid.text(row, LineageColumn).endsWith(targetOf(grid, row));
}

bool recognises(const CountSource& source) {
    return std::any_of(source.headers.begin(), source.headers.end(), [&](const Header& row) {
        return (row.keys[0] == "root" ||
                (row.keys[0] == "unclassified" && row.keys.value(NameColumn) == row.keys[0])) &&
               isRow(*source.grid, row.row);
    });
}

CountFile read(const CountSource& source) {
    const Grid& grid = *source.grid;
    checkTaxonCount(source.path, grid.rows());
    ReadCells cells(grid, source.hints.decimalMark);
    std::vector<std::pair<std::size_t, int>> rows;
    std::optional<qint64> unclassified;
    for (int row = 0; row < grid.rows(); ++row) {
        if (isSummaryLabel(grid.text(row, RankColumn))) {
            continue;
        }
        if (!isRow(grid, row) && (unclassified || !rows.empty()) && !grid.isComment(row)) {
            throw InputError(grid.problem(row, Tr::tr("This row is incomplete, or repeats a taxon."),
                                          Tr::tr("Check that the report was written or copied completely.")));
        }
        if (isRow(grid, row) && grid.cell(row, RankColumn) == "unclassified") {
            unclassified = cells.at(row, CumulativeColumn);
        } else if (isRow(grid, row)) {
            rows.emplace_back(grid.cell(row, LineageColumn).size(), row);
        }
    }
    // An ancestor's lineage is shorter than those of its descendants.
    std::sort(rows.begin(), rows.end());
    CountFile file{{}, {{source.sampleName()}}, TaxonRank::Species, true, "ganon"};
    SampleCounts& sample = file.samples.front();
    QHash<QString, int> byTarget;
    qint64 classified = 0;
    for (const auto& [length, row] : rows) {
        const QStringList lineage = grid.text(row, LineageColumn).split('|');
        int parent = -1;
        for (auto step = lineage.rbegin(); step != lineage.rend() && parent < 0; ++step) {
            parent = byTarget.value(*step, -1);
        }
        const QString target = targetOf(grid, row);
        if (byTarget.contains(target)) {
            throw InputError(grid.problem(row, Tr::tr("This row is incomplete, or repeats a taxon."),
                                          Tr::tr("Bring each sample's report as a file of its own.")));
        }
        const int taxon = file.add(
            {{taxidIn(target), grid.usedText(row, NameColumn)}, parseRank(grid.cell(row, RankColumn)), parent});
        byTarget[target] = taxon;
        const qint64 reads = cells.at(row, CumulativeColumn);
        sample.counts.push_back({taxon, taxon, reads});
        if (parent < 0) {
            classified += reads;
        } else {
            sample.counts[parent].reads = std::max<qint64>(0, sample.counts[parent].reads - reads);
        }
    }
    sample.unclassifiedReads = unclassified.value_or(0);
    sample.totalReads = unclassified ? std::optional(*unclassified + classified) : std::nullopt;
    return file;
}

} // namespace

CountFormat format() {
    return {Tr::tr("ganon report"), CountFormat::Kind::Classifier, recognises, read};
}

} // namespace decant::io::formats::ganon_report
