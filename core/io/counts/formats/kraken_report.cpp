#include "core/io/counts/tree_report.h"
#include "core/io/tables/numbers.h"
#include "core/io/tr.h"

/// Kraken 1 and 2, Centrifuge and Bracken: percent, clade reads, direct reads, [minimizers, distinct minimizers,]
/// rank code, taxid, [depth,] indented name.
namespace decant::io::formats::kraken_report {
namespace {

std::optional<TreeLayout> layoutAt(const CountSource& source, int row) {
    const Grid& grid = *source.grid;
    const int extra = grid.cell(row, 7).empty() ? 0 : 2;
    const bool hasDepth = extra == 0 && !grid.cell(row, 6).empty() && parseDigits(grid.cell(row, 5));
    const int name = 5 + extra + (hasDepth ? 1 : 0);
    const std::string_view rank = grid.cell(row, 3 + extra);
    const bool isRank = (rank.size() <= 3 && rank.find_first_of("0123456789") != 0) || rank == "no rank" ||
                        parseRank(rank) > TaxonRank::Unranked;
    const bool fits = grid.cell(row, name + 1).empty() && isRank && parseNumber(grid.cell(row, 0)).isNumber() &&
                      parseNumber(grid.cell(row, 1)).isNumber() && parseNumber(grid.cell(row, 2)).isNumber() &&
                      parseDigits(grid.cell(row, 4 + extra)) && !grid.cell(row, name).empty() &&
                      !parseNumber(grid.cell(row, name)).isNumber();
    if (!fits) {
        return std::nullopt;
    }
    return TreeLayout{row,        {{source.sampleName(), 1, 2}},
                      3 + extra,  4 + extra,
                      name,       extra > 0 ? 4 : -1,
                      extra == 0, hasDepth ? 5 : -1};
}

/// Passes over a title, or a header that somebody added.
std::optional<TreeLayout> layoutOf(const CountSource& source) {
    if (const Header* named = source.headerWith({"nclade", "nstay", "rank", "taxonid", "name"})) {
        return TreeLayout{named->row + 1,
                          {{source.sampleName(), named->find({"nclade"}), named->find({"nstay"})}},
                          named->find({"rank"}),
                          named->find({"taxonid"}),
                          named->find({"name"}),
                          -1,
                          true,
                          named->find({"depth"})};
    }
    for (const Header& header : source.headers) {
        std::optional<TreeLayout> layout = layoutAt(source, header.row);
        const bool headsOtherTable =
            source.grid->filledCells(header.row) >= 5 && !header.keys.join(' ').contains("rank");
        if (layout || headsOtherTable || parseDigits(source.grid->cell(header.row, 2))) {
            return layout;
        }
    }
    return std::nullopt;
}

CountFile read(const CountSource& source) {
    return readTreeReport(source, layoutOf(source).value());
}

} // namespace

CountFormat format() {
    return {Tr::tr("Kraken-style report"), CountFormat::Kind::Classifier,
            [](const CountSource& source) { return layoutOf(source).has_value(); }, read};
}

} // namespace decant::io::formats::kraken_report
