#include "core/io/counts/tree_report.h"
#include "core/io/files/input_limits.h"
#include "core/io/sheet/sample_names.h"
#include "core/io/tr.h"

#include <QHash>

#include <algorithm>

/// Kraken-style reports joined by KrakenTools' combine_kreports.py. Lines above the header give each sample's file, and
/// each sample has a column of clade reads and one of direct reads.
namespace decant::io::formats::combined_kreports {
namespace {

/// The header may stand far down, below a line for each sample. -1 if there is none.
int headerRowOf(const CountSource& source) {
    for (int row = 0; source.grid != nullptr && row < source.grid->rows(); ++row) {
        for (int column = 0; column < source.grid->width(row); ++column) {
            const std::string_view cell = source.grid->cell(row, column);
            if (cell.size() == 8 && (cell[0] == 'l' || cell[0] == 'L') && headerKey(toText(cell)) == "lvltype") {
                const Header header(*source.grid, row);
                return header.has({"totall"}) && header.has({"totlvl"}) ? row : -1;
            }
        }
        if (row >= headerSearchRows && !source.grid->cell(row, 0).starts_with('#')) {
            break;
        }
    }
    return -1;
}

/// What the last `samples` lines above the header call the samples: by the label in their columns' headers, which is a
/// sample's name or its number.
QHash<QString, QString> namesByLabel(const Grid& grid, int header, qsizetype samples) {
    QHash<QString, QString> names;
    for (int row = header - 1; row >= 0 && samples > 0; --row) {
        const QStringList parts = grid.texts(row).join('\t').split('\t', Qt::SkipEmptyParts);
        if (parts.size() == 2 && parts[0].startsWith('#')) {
            // Unless it is given names, the script numbers the samples, and "S2" may be another sample in the sheet.
            const QString label = grid.usedText(row, 0).section('\t', 0, 0).mid(1);
            const QString number = QString::number(samples--);
            const bool numbered = label == 'S' + number || label == number;
            const QString name = numbered ? sampleNameOfFile(QString(parts[1]).replace('\\', '/')) : label;
            names[label.toCaseFolded()] = names.value(label.toCaseFolded(), name);
            names[number] = name;
        }
    }
    return names;
}

CountFile read(const CountSource& source) {
    const Grid& grid = *source.grid;
    const Header header(grid, headerRowOf(source));
    const auto holdsClades = [](const QString& key) { return key.endsWith("all") && key != "totall"; };
    const auto samples = std::count_if(header.keys.begin(), header.keys.end(), holdsClades);
    checkSampleCount(source.path, samples);
    const QHash<QString, QString> names = namesByLabel(grid, header.row, samples);
    TreeLayout layout{
        header.row + 1, {}, header.find({"lvltype"}), header.find({"taxid"}), header.find({"name"}), -1, true};
    for (int column = 0; column < header.keys.size(); ++column) {
        if (holdsClades(header.keys[column])) {
            const QString title = grid.usedText(header.row, column);
            const QString label = title.left(title.size() - 4);
            const QString direct = header.keys[column].chopped(3) + "lvl";
            layout.samples.push_back({names.value(label.toCaseFolded(), label), column,
                                      header.keys.value(column + 1) == direct ? column + 1 : header.find({direct})});
        }
    }
    if (layout.samples.empty()) {
        layout.samples.push_back({source.sampleName(), header.find({"totall"}), header.find({"totlvl"})});
    }
    return readTreeReport(source, layout);
}

} // namespace

CountFormat format() {
    return {Tr::tr("Combined Kraken-style reports"), CountFormat::Kind::Classifier,
            [](const CountSource& source) { return headerRowOf(source) >= 0; }, read};
}

} // namespace decant::io::formats::combined_kreports
