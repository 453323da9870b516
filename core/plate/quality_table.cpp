#include "core/plate/quality_table.h"

#include "core/io/output/tsv_writer.h"
#include "core/io/quoting.h"
#include "core/io/tables/headers.h"
#include "core/io/tables/numbers.h"
#include "core/io/tables/table_file.h"
#include "core/io/tr.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <limits>

namespace decant::plate {
namespace {

/// Where the columns of one of the tools are.
struct QualityColumns {
    int header;
    int genome;
    int completeness;
    int specificCompleteness; ///< CheckM2 with --allmodels gives two, and names the one that it would choose.
    int model;
    int contamination;
    int bases;
    int lineage;
    QString tool;

    explicit QualityColumns(const io::Header& row)
        : header(row.row), genome(row.find({"binid", "usergenome", "name"})),
          completeness(row.find({"completeness", "completenessgeneral", "completenessspecific"})),
          specificCompleteness(row.find({"completenessspecific"})), model(row.find({"completenessmodelused"})),
          contamination(row.find({"contamination"})), bases(row.find({"genomesizebp", "genomesize"})),
          lineage(row.has({"usergenome"}) ? row.find({"classification"}) : -1), tool(lineage >= 0         ? "GTDB-Tk"
                                                                                     : row.has({"binid"}) ? "CheckM"
                                                                                                          : "CheckM2") {
    }

    [[nodiscard]] bool suffice() const {
        return genome >= 0 && (lineage >= 0 || (completeness >= 0 && contamination >= 0));
    }
};

/// Without --tab_table, CheckM lines its columns up with spaces, between rules of dashes and amid its log.
io::Grid alignedColumnsOf(const io::Grid& grid) {
    static const QRegularExpression gap(" {2,}");
    io::Grid aligned(grid.origin());
    for (int row = 0, rules = 0; row < grid.rows() && rules < 2; ++row) {
        const QString line = grid.texts(row).join(',');
        if (aligned.rows() > 0 && line.startsWith("---")) {
            ++rules;
        } else if (aligned.rows() > 0 || line.startsWith("Bin Id  ")) {
            for (const QString& cell : line.split(gap)) {
                aligned.addCell(cell.toStdString());
            }
            aligned.endRow(row + 1);
        }
    }
    return aligned;
}

std::optional<std::pair<io::Grid, QualityColumns>> qualityGridAmong(const std::vector<io::Grid>& grids) {
    for (const io::Grid& written : grids) {
        const io::Grid aligned = alignedColumnsOf(written);
        const io::Grid& grid = aligned.rows() > 0 ? aligned : written;
        for (const io::Header& header : io::headerCandidates(grid)) {
            if (const QualityColumns columns(header); columns.suffice()) {
                return std::pair(grid, columns);
            }
        }
    }
    return std::nullopt;
}

std::optional<double> percentageAt(const io::Grid& grid, int row, int column, double most) {
    if (io::meansNoValue(grid.cell(row, column))) {
        return std::nullopt;
    }
    const QString text = grid.text(row, column);
    const io::WrittenNumber number =
        io::parseNumber(QString(text).remove('%').trimmed().toStdString(), grid.storedAsNumber(row, column));
    // No percentage has thousands, so "1,234" is the lesser of its meanings.
    constexpr double none = std::numeric_limits<double>::infinity();
    const double percent = std::min(number.withPoint.value_or(none), number.withComma.value_or(none));
    if (!(percent >= 0 && percent <= most)) {
        throw io::InputError(grid.problem(row, Tr::tr("\"%1\" is no percentage.").arg(io::excerpt(text)),
                                          Tr::tr("Bring the table as the tool wrote it.")));
    }
    return percent / 100;
}

QualityRow qualityRowAt(const io::Grid& grid, int row, const QualityColumns& columns) {
    QualityRow read{io::withoutFormulaGuard(grid.text(row, columns.genome))};
    if (columns.lineage >= 0) {
        read.lineage = grid.text(row, columns.lineage).simplified();
        return read;
    }
    constexpr double mostContamination = 1e5;
    const bool specific = columns.specificCompleteness >= 0 && grid.text(row, columns.model).contains("Specific");
    read.completeness = percentageAt(grid, row, specific ? columns.specificCompleteness : columns.completeness, 100);
    read.contamination = percentageAt(grid, row, columns.contamination, mostContamination);
    read.bases = io::wholeNumberIn(grid.text(row, columns.bases));
    return read;
}

} // namespace

QualityTable readQualityTable(const QString& path) {
    const io::TableFile file = io::readShortTableFile(path);
    std::ranges::for_each(file.grids, io::checkSmall);
    const auto found = qualityGridAmong(file.grids);
    if (!found) {
        throw io::InputError({path,
                              {},
                              Tr::tr("This is no table of CheckM, CheckM2 or GTDB-Tk."),
                              Tr::tr("It needs the columns Completeness and Contamination beside Bin Id or Name, or "
                                     "else user_genome and classification.")});
    }
    const auto& [grid, columns] = *found;
    grid.checkRowsFit(columns.header);
    QualityTable table{file.source.path, columns.tool};
    QSet<QString> listed;
    for (const int row : io::rowsBelow(grid, columns.header)) {
        if (grid.filledCells(row) < 2 || io::isSummaryLabel(grid.text(row, columns.genome))) {
            continue;
        }
        const QString& genome = table.rows.emplace_back(qualityRowAt(grid, row, columns)).genome;
        if (genome.isEmpty()) {
            throw io::InputError(grid.problem(row, Tr::tr("This row names no genome."),
                                              Tr::tr("Bring the table as the tool wrote it.")));
        }
        if (listed.contains(genome)) {
            throw io::InputError(grid.problem(row, Tr::tr("%1 is listed twice.").arg(io::excerpt(genome)),
                                              Tr::tr("Keep one row for each sample.")));
        }
        listed << genome;
    }
    return table;
}

bool looksLikeQualityTable(const QString& path) {
    return qualityGridAmong(io::peekTableFile(path).grids).has_value();
}

} // namespace decant::plate
