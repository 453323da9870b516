#include "core/io/counts/tree_report.h"
#include "core/io/tables/numbers.h"
#include "core/io/tr.h"

#include <algorithm>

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

/// The headers are those that Pavian takes for such a report.
std::optional<TreeLayout> layoutUnder(const CountSource& source, const Header& header) {
    const TreeSample sample{source.sampleName(), header.find({"nclade", "nreadsclade", "numreadsclade"}),
                            header.find({"nstay", "nreadstaxo", "numreadstaxon"})};
    const TreeLayout layout{header.row + 1,
                            {sample},
                            header.find({"rank", "taxrank", "level"}),
                            header.find({"taxonid", "taxid", "tax"}),
                            header.find({"name", "indentedname", "taxname"}),
                            -1,
                            true,
                            header.find({"depth"})};
    return std::min({sample.cladeReads, sample.directReads, layout.taxid, layout.name}) < 0 ? std::nullopt
                                                                                            : std::optional(layout);
}

/// Passes over a title, or a header that somebody added.
std::optional<TreeLayout> layoutOf(const CountSource& source) {
    for (const Header& header : source.headers) {
        if (header.has({"nclade", "nreadsclade", "numreadsclade"})) {
            return layoutUnder(source, header);
        }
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
