#include "core/singlecell/wells/layout.h"

#include "core/io/sheet/library_types.h"
#include "core/io/sheet/sample_names.h"
#include "core/io/tables/small_table.h"
#include "core/io/tr.h"

#include <QFileInfo>
#include <QMap>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <set>

namespace decant::singlecell::wells {
namespace {

enum WellSheetColumn { SampleCell, WellCell, PlateCell, TypeCell, ControlCell, TargetCell, ContigCell };

std::vector<io::SmallTableRow> wellSheetCells(const QString& path) {
    return io::readSmallTable(
        path,
        {{io::sampleHeaders() + QStringList{"assembly", "file", "filename", "cell", "cellid", "name", "id"}, false},
         {{"well", "wellid", "wellposition", "samplewell", "position"}, false},
         {{"plate", "plateid", "platename", "sampleplate"}, false},
         {{"type", "sampletype", "welltype", "role", "content"}, false},
         {{"control", "iscontrol", "ntc", "isntc", "blank", "isblank"}, false},
         {{"targettaxon", "target", "taxon", "expectedtaxon", "species", "organism"}, false},
         {{"contig", "contigid"}, false}});
}

bool meansNoTemplate(const QString& type) {
    static const QRegularExpression noCell("^(0|no|zero)[ _-]?cells?\\b", QRegularExpression::CaseInsensitiveOption);
    return type.contains(noCell) || io::parseLibraryType(type) == io::LibraryType::NegativeControl;
}

/// "run7_B07_S19" is well B07 of plate "run7". Of several words that could be wells, the last with two digits is.
PlateWell wellInName(const QString& sample) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression gap("[\\W_]+", QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression control("^(ntc|blank|neg|negctrl|negcontrol)\\d*$", anyCase);
    static const QRegularExpression position("^(?:well)?([A-P](?:0?[1-9]|1\\d|2[0-4]))$", anyCase);
    PlateWell well;
    QStringList before;
    qsizetype longest = 0;
    for (const QString& word : sample.split(gap, Qt::SkipEmptyParts)) {
        const QString named = position.match(word).captured(1);
        const bool isControl = word.contains(control);
        if (named.size() >= std::max<qsizetype>(1, longest) || (isControl && !well.position)) {
            well.plate = before.join('_');
            well.position = parseWell(named);
            longest = named.size();
        }
        well.isControl |= isControl;
        if (!isControl) {
            before << word;
        }
    }
    return well;
}

/// For each sample, its row of the sheet or -1.
std::vector<int> rowsOfSamples(const QStringList& samples, const WellSheet& sheet) {
    QStringList names;
    std::vector<int> namedRows;
    for (int row = 0; row < std::ssize(sheet.rows); ++row) {
        if (!sheet.rows[row].sample.isEmpty()) {
            names << sheet.rows[row].sample;
            namedRows.push_back(row);
        }
    }
    std::vector<int> rows(samples.size(), -1);
    const std::vector<int> matched = io::matchSampleNames(names, samples);
    for (std::size_t index = 0; index < matched.size(); ++index) {
        if (matched[index] >= 0) {
            rows[matched[index]] = namedRows[index];
        }
    }
    for (int sample = 0; sample < samples.size(); ++sample) {
        const PlateWell named = rows[sample] < 0 ? wellInName(samples[sample]) : PlateWell();
        const auto row = std::ranges::find_if(sheet.rows, [&](const WellSheetRow& each) {
            return named.position && each.sample.isEmpty() && each.well.position == named.position &&
                   (each.well.plate.isEmpty() || named.plate.isEmpty() || each.well.plate == named.plate);
        });
        rows[sample] = row == sheet.rows.end() ? rows[sample] : static_cast<int>(row - sheet.rows.begin());
    }
    return rows;
}

QString someNames(const QStringList& names) {
    constexpr qsizetype most = 8;
    return names.mid(0, most).join(", ") + (names.size() > most ? QStringLiteral(", …") : QString());
}

} // namespace

QString WellPosition::name() const {
    const QString letters = (row < 26 ? QString() : QString('A')) + QChar('A' + row % 26);
    return letters + QString::number(column + 1).rightJustified(2, '0');
}

bool WellPosition::adjoins(const WellPosition& other) const {
    return std::max(std::abs(row - other.row), std::abs(column - other.column)) == 1;
}

std::optional<WellPosition> parseWell(const QString& text) {
    static const QRegularExpression position(R"(^(A[A-F]|[A-Z])[ :_-]?0*([1-9]|[1-3]\d|4[0-8])$)");
    const QRegularExpressionMatch match = position.match(text.trimmed().toUpper());
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const QString letters = match.captured(1);
    return WellPosition{letters.back().unicode() - 'A' + (letters.size() == 2 ? 26 : 0), match.captured(2).toInt() - 1};
}

WellSheet readWellSheet(const QString& path) {
    static const QRegularExpression extension(R"(\.(fasta|fa|fna|fas|fsa)(\.\w+)?$)",
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression cell("^((single|1|one)[ _-]?)?(cell|sample|sag)$",
                                         QRegularExpression::CaseInsensitiveOption);
    WellSheet sheet{QFileInfo(path).absoluteFilePath()};
    QSet<QString> listed;
    for (const io::SmallTableRow& row : wellSheetCells(path)) {
        const QStringList& cells = row.cells;
        const QString sample = QString(cells[SampleCell]).remove(extension);
        const bool isControl = meansNoTemplate(cells[TypeCell]) ||
                               io::parseYesOrNo(cells[ControlCell]).value_or(meansNoTemplate(cells[ControlCell]));
        const PlateWell well{cells[PlateCell], parseWell(cells[WellCell]), isControl, cells[TargetCell]};
        if (!well.position && !cells[WellCell].isEmpty()) {
            throw io::InputError({path, row.place, Tr::tr("\"%1\" is no well.").arg(cells[WellCell]),
                                  Tr::tr("Give a row and a column, such as B7.")});
        }
        if (sample.isEmpty() && !well.position) {
            throw io::InputError({path, row.place, Tr::tr("This row names neither a sample nor a well."),
                                  Tr::tr("Give the sheet a column \"sample\" with the names of the assemblies.")});
        }
        const QString key = sample.isEmpty() ? QString(well.plate + ' ' + well.position->name()).trimmed() : sample;
        if (listed.contains(key)) {
            throw io::InputError(
                {path, row.place, Tr::tr("%1 is listed twice.").arg(key), Tr::tr("Keep one row for each sample.")});
        }
        listed << key;
        const bool isCell = cells[TypeCell].contains(cell) ||
                            (!cells[ControlCell].isEmpty() && io::parseYesOrNo(cells[ControlCell]) == false);
        sheet.rows.push_back({sample, well, isCell});
    }
    return sheet;
}

bool looksLikeWellSheet(const QString& path) {
    try {
        return std::ranges::any_of(wellSheetCells(path), [](const io::SmallTableRow& row) {
            const QStringList& cells = row.cells;
            const QString details = cells[TypeCell] + cells[ControlCell] + cells[TargetCell];
            return cells[ContigCell].isEmpty() &&
                   (parseWell(cells[WellCell]) || (!cells[SampleCell].isEmpty() && !details.isEmpty()));
        });
    } catch (const io::InputError&) {
        return false;
    }
}

std::vector<std::optional<PlateWell>> layOut(const QStringList& samples, const WellSheet& sheet) {
    const std::vector<int> rows = rowsOfSamples(samples, sheet);
    std::vector<PlateWell> wells;
    QMap<QString, std::set<WellPosition>> positions;
    for (int sample = 0; sample < samples.size(); ++sample) {
        PlateWell& well = wells.emplace_back(wellInName(samples[sample]));
        if (rows[sample] >= 0) {
            const PlateWell& listed = sheet.rows[rows[sample]].well;
            well = {listed.plate, listed.position ? listed.position : well.position,
                    listed.isControl || (well.isControl && !sheet.rows[rows[sample]].isCell), listed.targetTaxon};
        }
        if (well.position) {
            positions[well.plate].insert(*well.position);
        }
    }
    positions.removeIf([](const auto& plate) { return plate.value().size() < 2; });
    std::vector<std::optional<PlateWell>> layout(samples.size());
    for (std::size_t sample = 0; sample < wells.size(); ++sample) {
        PlateWell& well = wells[sample];
        if (rows[sample] < 0 && well.isControl && !well.position && positions.size() == 1) {
            well.plate = positions.firstKey();
        }
        if (rows[sample] >= 0 || ((well.position || well.isControl) && positions.contains(well.plate))) {
            layout[sample] = well;
        }
    }
    return layout;
}

std::vector<io::Problem> sheetProblems(const QStringList& samples, const WellSheet& sheet) {
    const std::vector<int> rows = rowsOfSamples(samples, sheet);
    QStringList unlisted;
    for (int sample = 0; sample < samples.size() && !sheet.path.isEmpty(); ++sample) {
        if (rows[sample] < 0) {
            unlisted << samples[sample];
        }
    }
    QStringList absent;
    for (int row = 0; row < std::ssize(sheet.rows); ++row) {
        if (const WellSheetRow& listed = sheet.rows[row]; std::ranges::find(rows, row) == rows.end()) {
            absent << (listed.sample.isEmpty() ? listed.well.position.value_or(WellPosition()).name() : listed.sample);
        }
    }
    std::vector<io::Problem> problems;
    if (!unlisted.isEmpty()) {
        problems.push_back({sheet.path,
                            {},
                            Tr::tr("The sheet does not list these samples: %1.").arg(someNames(unlisted)),
                            Tr::tr("Name each sample as its file is named, without the extension.")});
    }
    if (!absent.isEmpty()) {
        problems.push_back(
            {sheet.path, {}, Tr::tr("These rows of the sheet have no assembly: %1.").arg(someNames(absent)), {}});
    }
    return problems;
}

} // namespace decant::singlecell::wells
