#include "core/io/tables/small_table.h"

#include "core/io/output/tsv_writer.h"
#include "core/io/tables/headers.h"
#include "core/io/tables/numbers.h"
#include "core/io/tables/table_file.h"
#include "core/io/tr.h"

#include <algorithm>

namespace decant::io {
namespace {

/// Where the wanted columns are in one grid.
struct ColumnPlaces {
    const Grid* grid = nullptr;
    int header = 0;
    std::vector<int> columns;
    int found = 0;
    int taxids = -1; ///< The column that is headed as one of taxids.
};

ColumnPlaces placesIn(const Grid& grid, const Header& header, const std::vector<WantedColumn>& wanted) {
    ColumnPlaces places{&grid, header.row};
    for (const WantedColumn& column : wanted) {
        QStringList keys;
        for (const QString& name : column.names) {
            keys << headerKey(name);
        }
        places.columns.push_back(header.find(keys));
        places.found += places.columns.back() >= 0 ? 1 : 0;
    }
    places.taxids = header.find(taxidHeaders());
    return places;
}

/// The first header that has the most of the wanted columns.
ColumnPlaces bestPlaces(const TableFile& file, const std::vector<WantedColumn>& wanted) {
    ColumnPlaces best{nullptr, 0, std::vector<int>(wanted.size(), -1)};
    for (const Grid& grid : file.grids) {
        for (const Header& header : headerCandidates(grid)) {
            ColumnPlaces places = placesIn(grid, header, wanted);
            if (places.found > best.found) {
                best = std::move(places);
            }
        }
    }
    return best;
}

void requireColumns(const ColumnPlaces& places, const std::vector<WantedColumn>& columns, const QString& path) {
    for (std::size_t index = 0; index < columns.size(); ++index) {
        if (places.columns[index] < 0 && (columns[index].required || places.found == 0)) {
            throw InputError({path,
                              {},
                              Tr::tr("The table has no column \"%1\".").arg(columns[index].names.value(0)),
                              Tr::tr("Give that header to the column that holds it.")});
        }
    }
}

QString wantedCell(const ColumnPlaces& places, int row, int column) {
    QString text = withoutFormulaGuard(places.grid->usedText(row, column));
    if (column != places.taxids) {
        return text;
    }
    const QString taxid = taxidIn(text);
    return taxid.isEmpty() && !meansNoValue(places.grid->cell(row, column)) ? text : taxid;
}

} // namespace

std::vector<SmallTableRow> readSmallTable(const QString& path, const std::vector<WantedColumn>& columns,
                                          const QString& encoding) {
    const TableFile file = readShortTableFile(path, encoding);
    const ColumnPlaces places = bestPlaces(file, columns);
    requireColumns(places, columns, path);
    std::vector<SmallTableRow> rows;
    if (places.grid == nullptr) {
        return rows;
    }
    checkSmall(*places.grid);
    places.grid->checkRowsFit(places.header);
    for (const int row : rowsBelow(*places.grid, places.header)) {
        QStringList cells;
        for (const int column : places.columns) {
            cells << wantedCell(places, row, column);
        }
        if (cells.count(QString()) < cells.size()) {
            rows.push_back({cells, places.grid->place(row)});
        }
    }
    return rows;
}

QStringList sampleHeaders() {
    return {"sample",  "samplename",  "sampleid",  "samples",  "samplenames", "sampleids",
            "library", "libraryname", "libraryid", "specimen", "specimenid"};
}

QStringList taxidHeaders() {
    return {"taxid", "taxonid", "taxonomyid", "ncbitaxid", "ncbitaxonid", "ncbitaxonomyid", "taxids", "speciestaxid"};
}

QStringList taxonNameHeaders() {
    return {"name",    "taxonname", "taxname", "scientificname", "speciesname", "organismname",
            "species", "organism",  "taxon",   "taxa",           "pathogen",    "microorganism"};
}

} // namespace decant::io
