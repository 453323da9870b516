#include "core/io/counts/count_table.h"
#include "core/io/counts/read_cells.h"
#include "core/io/quoting.h"
#include "core/io/sheet/sample_names.h"
#include "core/io/sheet/sample_sheet.h"
#include "core/io/tables/small_table.h"
#include "core/io/tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

/// Taxa by samples, either way round. BIOM's TSV is such a table.
namespace decant::io::formats::wide_table {
namespace {

int firstFilledColumn(const Grid& grid, int row) {
    int column = 0;
    while (grid.cell(row, column).empty()) {
        ++column;
    }
    return column;
}

/// The header, and the column of the first labels below it.
struct Corner {
    int row = 0;
    int column = 0;
    QString key;
};

Corner cornerOf(const CountSource& source) {
    const Grid& grid = *source.grid;
    const int full = firstFullRow(grid);
    const auto named = std::find_if(source.headers.begin(), source.headers.end(), [&](const Header& header) {
        const QString& key = header.keys[firstFilledColumn(grid, header.row)];
        return (describesTaxa(key) || sampleHeaders().contains(key)) &&
               2 * grid.filledCells(header.row) > grid.filledCells(full);
    });
    const int row = named == source.headers.end() ? full : named->row;
    const int below = std::min(row + 1, grid.rows() - 1);
    const int column = std::min(firstFilledColumn(grid, row), firstFilledColumn(grid, below));
    return {row, column, headerKey(grid.text(row, column))};
}

/// The column that names the samples of a table which has its taxa in the header; -1 if it is no such table.
int columnOfSamples(const Header& header) {
    return TaxonColumns(header).any() ? -1 : header.find(sampleHeaders());
}

bool looksLikeTaxon(const QString& label) {
    static const QRegularExpression taxon(R"(^(\d+(\.0)?|[A-Z][a-z]+[ _][a-z]{3,}( .*)?|.*;.*)$)");
    return label.contains(taxon);
}

bool numbersRows(const QString& key) {
    static const QStringList keys{"", "id", "no", "nr", "number", "index", "row"};
    return keys.contains(key);
}

bool recognises(const CountSource& source) {
    if (source.headers.empty() || looksLikeSampleSheet(*source.grid)) {
        return false;
    }
    const Corner corner = cornerOf(source);
    const Header header(*source.grid, corner.row);
    // Taxa may have columns of notes beside their counts. Samples with such columns are a sample sheet.
    const QStringList titles = source.grid->texts(corner.row).mid(0, 100);
    const int samples = columnOfSamples(header);
    const bool headedByTaxa =
        samples >= 0 && 2 * std::count_if(titles.begin(), titles.end(), looksLikeTaxon) >= titles.size();
    const int weightOfText = TaxonColumns(header).any() || headedByTaxa ? 1 : 8;
    int balance = 0;
    for (int column = corner.column + 1; column < std::min<qsizetype>(header.keys.size(), 100); ++column) {
        if (column != samples && !header.keys[column].isEmpty() && !describesTaxa(header.keys[column])) {
            balance += holdsNumbers(*source.grid, corner.row, column) ? 2 : -weightOfText;
        }
    }
    return balance > 0 && corner.row + 1 < source.grid->rows();
}

/// What speaks for the labels along one side being samples, and what for taxa.
struct Side {
    int labels = 0;
    int inSheet = 0;
    int likeTaxa = 0;

    void add(const QString& label, const CountHints& hints) {
        if (label.isEmpty() || describesTaxa(headerKey(label))) {
            return;
        }
        const QStringList names = withoutPipelineSuffixes(foldedName(label));
        ++labels;
        inSheet += std::any_of(names.begin(), names.end(),
                               [&](const QString& name) { return hints.sampleNames.contains(name); });
        likeTaxa += looksLikeTaxon(label) ? 1 : 0;
    }

    [[nodiscard]] bool ofTaxa() const { return 2 * likeTaxa > labels; }
};

TaxaIn likelyOrientation(const CountSource& source, const Corner& corner) {
    constexpr int sampled = 2000;
    const Grid& grid = *source.grid;
    if (const TaxonColumns taxa(Header(grid, corner.row));
        std::max(taxa.id, taxa.name) > corner.column && !sampleHeaders().contains(corner.key)) {
        return TaxaIn::Rows;
    }
    if (columnOfSamples(Header(grid, corner.row)) > corner.column) {
        return TaxaIn::Columns;
    }
    Side left;
    Side top;
    for (int row = corner.row + 1; row < std::min(grid.rows(), sampled); ++row) {
        left.add(grid.text(row, corner.column), source.hints);
    }
    for (int column = corner.column + 1; column < std::min(grid.width(corner.row), sampled); ++column) {
        top.add(grid.text(corner.row, column), source.hints);
    }
    if (std::max(left.inSheet, top.inSheet) > 2 * std::min(left.inSheet, top.inSheet)) {
        return top.inSheet > left.inSheet ? TaxaIn::Rows : TaxaIn::Columns;
    }
    const TaxaIn stated = describesTaxa(corner.key)              ? TaxaIn::Rows
                          : sampleHeaders().contains(corner.key) ? TaxaIn::Columns
                                                                 : TaxaIn::Unknown;
    if (left.ofTaxa() == top.ofTaxa() || corner.key == "otuid") {
        return stated;
    }
    // Turning a table on its side leaves its corner as it was.
    const TaxaIn seen = left.ofTaxa() ? TaxaIn::Rows : TaxaIn::Columns;
    return stated == TaxaIn::Unknown || stated == seen || taxidHeaders().contains(corner.key) ? seen : TaxaIn::Unknown;
}

CountFile readUpright(const CountSource& source, const Corner& corner) {
    const Grid& grid = *source.grid;
    const Header header(grid, corner.row);
    TaxonColumns taxa(header);
    const bool labelsInCorner = taxa.id < 0 && taxa.name < 0 && !describesTaxa(corner.key);
    if (labelsInCorner) {
        taxa.id = corner.column;
    }
    const int first = corner.column + (labelsInCorner || numbersRows(corner.key) ? 1 : 0);
    std::vector<SampleColumn> samples;
    QStringList passedOver;
    for (int column = first; column < header.keys.size(); ++column) {
        const QString title = grid.text(corner.row, column);
        const QString& key = header.keys[column];
        const bool inSheet = source.hints.sampleNames.contains(foldedName(title));
        if (title.isEmpty() || (describesTaxa(key) && !inSheet)) {
            continue;
        }
        if (inSheet || (!isShareKey(key) && !isSummaryLabel(title) && holdsNumbers(grid, corner.row, column))) {
            samples.push_back({column, grid.usedText(corner.row, column)});
        } else {
            passedOver << title;
        }
    }
    if (samples.empty()) {
        throw std::any_of(header.keys.begin(), header.keys.end(), isShareKey) ? onlyShares(source.path)
                                                                              : noColumnOfReads(source.path);
    }
    // DADA2's table has a row for each sequence variant, and several may be of one species.
    const bool ofVariants = !taxa.ranks.empty() && taxa.id < 0 && !describesTaxa(corner.key);
    CountFile file =
        readTaxaByRow(source, corner.row, taxa, samples, {[=](TaxonLabel& label) { label.pooled = ofVariants; }});
    refuseRoundedShares(file, source.path, 3);
    file.asListed = header.has({"otuid", "featureid", "asvid", "otu", "asv"});
    if (!passedOver.isEmpty()) {
        file.notices.push_back(
            {source.path, {}, Tr::tr("These are not taken as samples: %1.").arg(listed(passedOver))});
    }
    return file;
}

/// R writes no corner above its row names, which shifts every header by one.
void refuseShiftedHeader(const Grid& grid, const Corner& corner) {
    const bool aboveIsShort = corner.row > 0 && grid.width(corner.row - 1) + 1 == grid.width(corner.row) &&
                              grid.filledCells(corner.row - 1) == grid.width(corner.row - 1) &&
                              grid.width(corner.row) > 2;
    if (aboveIsShort && !corner.key.isEmpty() && !describesTaxa(corner.key) && !sampleHeaders().contains(corner.key)) {
        throw InputError(grid.problem(corner.row - 1, Tr::tr("The header has one cell fewer than the rows below it."),
                                      Tr::tr("Add a header for the first column; in R, write with col.names = NA.")));
    }
}

/// Reads a table that has a row for each sample. It may have columns of notes, and its names in any column.
CountFile readTurned(const CountSource& source, const Corner& corner) {
    const Grid& grid = *source.grid;
    grid.checkRowsFit(corner.row);
    const Header header(grid, corner.row);
    const int samples = columnOfSamples(header);
    std::vector<int> columns;
    QStringList passedOver;
    for (int column = 0; samples >= 0 && column < header.keys.size(); ++column) {
        const QString title = grid.text(corner.row, column);
        if (column == samples) {
            columns.insert(columns.begin(), column);
        } else if (looksLikeTaxon(title) || (holdsNumbers(grid, corner.row, column) &&
                                             !(column < samples && numbersRows(header.keys[column])))) {
            columns.push_back(column);
        } else if (!title.isEmpty()) {
            passedOver << title;
        }
    }
    const Grid turned = grid.transposed(corner.row, columns);
    if (turned.rows() == 0) {
        throw noColumnOfReads(source.path);
    }
    CountFile file = readUpright(CountSource(turned, source.hints), {0, 0, header.keys.value(samples, corner.key)});
    if (!passedOver.isEmpty()) {
        file.notices.push_back({source.path, {}, Tr::tr("These are not taken as taxa: %1.").arg(listed(passedOver))});
    }
    return file;
}

CountFile read(const CountSource& source) {
    const Corner corner = cornerOf(source);
    refuseShiftedHeader(*source.grid, corner);
    const TaxaIn taxaIn =
        source.hints.taxaIn == TaxaIn::Unknown ? likelyOrientation(source, corner) : source.hints.taxaIn;
    if (taxaIn == TaxaIn::Unknown) {
        throw OpenQuestion(source.grid->problem(corner.row, Tr::tr("The table does not show which way round it lies."),
                                                Tr::tr("Say whether its taxa are in rows or in columns.")),
                           {Question::Topic::TaxaIn, {"rows", "columns"}});
    }
    return taxaIn == TaxaIn::Rows ? readUpright(source, corner) : readTurned(source, corner);
}

} // namespace

CountFormat format() {
    return {Tr::tr("Wide table"), CountFormat::Kind::OtherTable, recognises, read};
}

} // namespace decant::io::formats::wide_table
