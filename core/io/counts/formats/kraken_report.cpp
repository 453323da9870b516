#include "core/io/counts/tree_report.h"
#include "core/io/tables/numbers.h"
#include "core/io/tr.h"

/// Kraken 1 and 2, Centrifuge and Bracken: percent, clade reads, direct reads, [minimizers, distinct minimizers,]
/// rank code, taxid, indented name.
namespace decant::io::formats::kraken_report {
namespace {

std::optional<TreeLayout> layoutAt(const Grid& grid, int row) {
    const int extra = grid.cell(row, 7).empty() ? 0 : 2;
    const std::string_view rank = grid.cell(row, 3 + extra);
    const bool rankCode = rank.size() <= 3 && rank.find_first_of("0123456789") != 0;
    const bool fits = grid.cell(row, 6 + extra).empty() && rankCode && parseNumber(grid.cell(row, 0)).isNumber() &&
                      parseNumber(grid.cell(row, 1)).isNumber() && parseNumber(grid.cell(row, 2)).isNumber() &&
                      parseDigits(grid.cell(row, 4 + extra)) && !grid.cell(row, 5 + extra).empty() &&
                      !parseNumber(grid.cell(row, 5 + extra)).isNumber();
    if (!fits) {
        return std::nullopt;
    }
    return TreeLayout{row, 1, 2, 3 + extra, 4 + extra, 5 + extra, extra > 0 ? 4 : -1, extra == 0};
}

/// Passes over a title, or a header that somebody added.
std::optional<TreeLayout> layoutOf(const CountSource& source) {
    for (const Header& header : source.headers) {
        const std::optional<TreeLayout> layout = layoutAt(*source.grid, header.row);
        const bool headsOtherTable =
            source.grid->filledCells(header.row) >= 5 && !header.keys.join(' ').contains("rank");
        if (layout || headsOtherTable || parseDigits(source.grid->cell(header.row, 2))) {
            return layout;
        }
    }
    return std::nullopt;
}

CountFile read(const CountSource& source) {
    CountFile file = readTreeReport(source, *layoutOf(source));
    file.classifier = "Kraken";
    return file;
}

} // namespace

CountFormat format() {
    return {Tr::tr("Kraken-style report"), CountFormat::Kind::Classifier,
            [](const CountSource& source) { return layoutOf(source).has_value(); }, read};
}

} // namespace decant::io::formats::kraken_report
