#include "core/io/counts/tree_report.h"
#include "core/io/files/input_limits.h"
#include "core/io/sheet/sample_names.h"
#include "core/io/tr.h"

#include <QRegularExpression>

/// Kraken-style reports joined by KrakenTools' combine_kreports.py. Lines above the header give each sample's file, and
/// each sample has a column of clade reads and one of direct reads.
namespace decant::io::formats::combined_kreports {
namespace {

/// The header may stand far down, below a line for each sample. -1 if there is none.
int headerRowOf(const CountSource& source) {
    for (int row = 0; source.grid != nullptr && row < source.grid->rows(); ++row) {
        if (headerKey(source.grid->text(row, 1)) == "totall" && headerKey(source.grid->text(row, 2)) == "totlvl") {
            return source.grid->width(row) >= 6 ? row : -1;
        }
        if (row >= headerSearchRows && !source.grid->cell(row, 0).starts_with('#')) {
            break;
        }
    }
    return -1;
}

QString nameOfSample(const Grid& grid, int header, int column, int line) {
    static const QRegularExpression numbered(R"(^S?\d+$)");
    static const QRegularExpression suffix("[_ ]all$", QRegularExpression::CaseInsensitiveOption);
    const bool listed = line >= 0 && grid.cell(line, 0).starts_with('#') && grid.filledCells(line) == 2;
    const QString name = listed ? grid.usedText(line, 0).mid(1) : grid.usedText(header, column).remove(suffix);
    // Unless it is given names, the script numbers the samples, and "S2" may be another sample in the sheet.
    const bool ownNumber = name.contains(numbered) && QString(name).remove('S').toInt() == (column - 1) / 2;
    return listed && ownNumber ? sampleNameOfFile(grid.usedText(line, 1).replace('\\', '/')) : name;
}

CountFile read(const CountSource& source) {
    const Grid& grid = *source.grid;
    const int header = headerRowOf(source);
    const int rank = Header(grid, header).find({"lvltype"});
    const int samples = (rank - 3) / 2;
    checkSampleCount(source.path, samples);
    TreeLayout layout{header + 1, {}, rank, rank + 1, rank + 2, -1, true};
    for (int sample = 0; sample < samples; ++sample) {
        const int column = 3 + 2 * sample;
        layout.samples.push_back({nameOfSample(grid, header, column, header - samples + sample), column, column + 1});
    }
    if (layout.samples.empty()) {
        layout.samples.push_back({source.sampleName(), 1, 2});
    }
    return readTreeReport(source, layout);
}

} // namespace

CountFormat format() {
    return {Tr::tr("Combined Kraken-style reports"), CountFormat::Kind::Classifier,
            [](const CountSource& source) { return headerRowOf(source) >= 0; }, read};
}

} // namespace decant::io::formats::combined_kreports
