#include "core/io/files/file_kind.h"

#include "core/io/counts/count_format.h"
#include "core/io/files/folder_files.h"
#include "core/io/saved/sealed_file.h"
#include "core/io/sheet/sample_sheet.h"
#include "core/io/tables/numbers.h"
#include "core/io/tables/small_table.h"
#include "core/io/tables/table_file.h"
#include "core/io/taxonomy/taxonomy.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <iterator>
#include <map>

namespace decant::io {
namespace {

FileKind kindOfJson(const QByteArray& head, const QString& path) {
    static const QRegularExpression numbersByName(R"(^\s*\{\s*"[^"]*"\s*:\s*\d)");
    static const QRegularExpression objectsByName(R"(^\s*\{\s*"[^"]*"\s*:\s*\{\s*(\}|"[^"]*"\s*:\s*\d))");
    if (startsAsSealed(head)) {
        return isSealedAs("decant-model", path)        ? FileKind::Model
               : isSealedAs("decant-validation", path) ? FileKind::Dossier
                                                       : FileKind::Analysis;
    }
    const QString start = QString::fromUtf8(head.left(4096));
    if (head.contains("\"matrix_type\"") || head.contains("biom-format") || start.contains(objectsByName)) {
        return FileKind::Counts;
    }
    return start.contains(numbersByName) ? FileKind::SequenceLengths : FileKind::Other;
}

/// Whether every row is a name followed by whole numbers, in one of these widths. A bedGraph's last may be a fraction.
bool namesAndNumbers(const CountSource& source, int narrowest, int widest) {
    const Grid& grid = *source.grid;
    return !source.headers.empty() && std::all_of(source.headers.begin(), source.headers.end(), [&](const Header& row) {
        const int width = grid.width(row.row);
        return width >= narrowest && width <= widest && parseDigits(grid.cell(row.row, 1)) &&
               parseDigits(grid.cell(row.row, width == 4 ? 2 : width - 1));
    });
}

bool positionsRise(const CountSource& source) {
    const auto position = [&](const Header& row) { return parseDigits(source.grid->cell(row.row, 1)).value_or(0); };
    const auto rises = [&](const Header& a, const Header& b) {
        return a.keys[0] == b.keys[0] && position(a) < position(b);
    };
    return std::adjacent_find(source.headers.begin(), source.headers.end(), rises) != source.headers.end();
}

/// Whether a header has none but the columns of a table of diagnoses, some of which a sample sheet has too.
bool isOnlyOfDiagnoses(const Header& header) {
    static const QRegularExpression known("^(|.*diagnos[ie]s|run(id|name)?|organism|pathogen|species|spiked?level|"
                                          "units?|replicate(of|group)|(note|comment)s?)$");
    return header.has({"diagnosis", "diagnoses", "clinicaldiagnosis"}) &&
           std::all_of(header.keys.begin(), header.keys.end(), [](const QString& key) {
               return key.contains(known) || sampleHeaders().contains(key) || taxidHeaders().contains(key);
           });
}

FileKind kindOfGrid(const Grid& grid) {
    const CountHints noHints;
    const CountSource source(grid, noHints);
    const std::optional<CountFormat> format = formatOf(source);
    if (format && format->kind != CountFormat::Kind::OtherTable) {
        return FileKind::Counts;
    }
    const auto anyHeaderHas = [&](const QStringList& some, const QStringList& others) {
        return std::any_of(source.headers.begin(), source.headers.end(),
                           [&](const Header& header) { return header.has(some) && header.has(others); });
    };
    if (looksLikeSampleSheet(grid) && std::none_of(source.headers.begin(), source.headers.end(), isOnlyOfDiagnoses)) {
        return FileKind::SampleSheet;
    }
    if (anyHeaderHas(sampleHeaders(), {"diagnosis", "diagnoses", "clinicaldiagnosis"})) {
        return FileKind::Diagnoses;
    }
    if (namesAndNumbers(source, 3, 1000) && positionsRise(source)) {
        return FileKind::Depth;
    }
    const bool ofTaxids = !source.headers.empty() && parseDigits(grid.cell(grid.rows() - 1, 0));
    if (namesAndNumbers(source, 2, 5) && !ofTaxids) {
        return FileKind::SequenceLengths;
    }
    const bool named = anyHeaderHas(taxidHeaders(), taxonNameHeaders());
    if (format && !(named && anyHeaderHas({"tier"}, {"tier"}))) {
        return FileKind::Counts;
    }
    if (named) {
        return FileKind::Names;
    }
    return anyHeaderHas(sampleHeaders(), sampleHeaders()) ? FileKind::SampleSheet : FileKind::Other;
}

FileKind kindOfFile(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "decant-model" || suffix == "decant") {
        return suffix == "decant" ? FileKind::Analysis : FileKind::Model;
    }
    const TableHead head = peekTableFile(path);
    const QByteArray start = head.text.left(4096).trimmed();
    if (start.startsWith('>') || start.startsWith('@')) {
        return FileKind::Assembly;
    }
    if (start.startsWith("track ") && start.contains("bedGraph")) {
        return FileKind::Depth;
    }
    if (head.json || start.startsWith("\x89HDF")) {
        return head.json ? kindOfJson(head.text, path) : FileKind::Counts;
    }
    std::vector<FileKind> kinds;
    std::transform(head.grids.begin(), head.grids.end(), std::back_inserter(kinds), kindOfGrid);
    const auto has = [&](FileKind kind) { return std::count(kinds.begin(), kinds.end(), kind) > 0; };
    if (has(FileKind::Counts) && has(FileKind::SampleSheet)) {
        return FileKind::CountsAndSampleSheet;
    }
    return kinds.empty() ? FileKind::Other : *std::min_element(kinds.begin(), kinds.end());
}

FileKind kindOfFolder(const QString& folder) {
    constexpr qsizetype sampled = 24;
    std::map<FileKind, int> votes;
    for (const QString& path : filesInFolder(folder).mid(0, sampled)) {
        ++votes[kindOfFile(path)];
    }
    votes[FileKind::Other] = 0;
    const FileKind most = std::max_element(votes.begin(), votes.end(), [](const auto& a, const auto& b) {
                              return a.second < b.second;
                          })->first;
    return most == FileKind::Counts && votes[FileKind::SampleSheet] > 0 ? FileKind::CountsAndSampleSheet : most;
}

} // namespace

FileKind fileKind(const QString& path) {
    try {
        if (isTaxonomy(path)) {
            return FileKind::Names;
        }
        return QFileInfo(path).isDir() ? kindOfFolder(path) : kindOfFile(path);
    } catch (const InputError&) {
        return FileKind::Other;
    }
}

} // namespace decant::io
