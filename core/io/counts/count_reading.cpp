#include "core/io/counts/count_reading.h"

#include "core/io/counts/roll_up.h"
#include "core/io/files/input_file.h"
#include "core/io/files/input_limits.h"
#include "core/io/quoting.h"
#include "core/io/sheet/sample_sheet.h"
#include "core/io/tables/small_table.h"
#include "core/io/tr.h"

#include <QFileInfo>

#include <algorithm>
#include <tuple>

namespace decant::io {
namespace {

constexpr qint64 quickToRead = 4 << 20;

InputError unrecognisedCounts(const QString& path, bool likeSampleSheet) {
    if (likeSampleSheet) {
        return InputError({path,
                           {},
                           Tr::tr("This looks like a sample sheet, not like read counts."),
                           Tr::tr("Give it as the sample sheet, and the classifier's reports as the counts.")});
    }
    return InputError({path,
                       {},
                       Tr::tr("This is not a format of read counts that Decant knows."),
                       Tr::tr("Bring reports from Kraken, Bracken, Centrifuge, Kaiju, CZ ID, EPI2ME, Emu, mOTUs or "
                              "ganon, or a table of reads by taxon and sample.")});
}

/// The grid that holds the counts.
const Grid& gridOfCounts(const std::vector<Grid>& grids, const CountReader& reader) {
    if (grids.size() == 1) {
        return grids.front();
    }
    std::vector<const Grid*> candidates;
    QStringList titles;
    for (const Grid& grid : grids) {
        if (formatOf({grid, reader.hints})) {
            candidates.push_back(&grid);
            titles << grid.origin().sheet;
        }
    }
    const QString& named = reader.request.countsSheet;
    const qsizetype chosen = indexOfName(titles, named.isEmpty() ? reader.request.sheet : named);
    if (chosen >= 0) {
        return *candidates[chosen];
    }
    if (candidates.empty() || (candidates.size() == 1 && named.isEmpty())) {
        return candidates.empty() ? grids.front() : *candidates.front();
    }
    throw OpenQuestion({grids.front().origin().path,
                        {},
                        Tr::tr("The counts could be in these sheets: %1.").arg(listed(titles)),
                        Tr::tr("Choose one.")},
                       {Question::Topic::CountsSheet, titles});
}

/// Spares reading gigabytes of reads or per-read output to the end, only to refuse them.
void refuseByHead(const CountReader& reader, CountReading& reading) {
    if (QFileInfo(reading.given.path).size() < quickToRead) {
        return;
    }
    // A workbook would be unpacked twice.
    if (openInput(reading.given.path)->peek(2) == "PK") {
        return;
    }
    const TableHead head = peekTableFile(reading.given.path);
    if (head.text.contains('\0')) {
        std::ignore = parseTableFile(head.text, reading.given.path);
    }
    if (head.text.isEmpty() || head.json || head.grids.empty() || head.grids.front().rows() < 3) {
        return;
    }
    const CountSource source(head.grids.front(), reader.hints);
    const std::optional<CountFormat> format = formatOf(source);
    if (!format) {
        throw unrecognisedCounts(source.path, false);
    }
    if (format->kind == CountFormat::Kind::Unusable) {
        reading.format = format;
        format->read(source);
    }
}

/// Spares reading a worksheet to its end when each of its rows is a taxon and there are too many.
void refuseTooManyTaxa(const CountSource& head, qint64 rows) {
    const auto namesSamples = [](const Header& header) { return header.has(sampleHeaders() + QStringList{"file"}); };
    if (formatOf(head) && std::none_of(head.headers.begin(), head.headers.end(), namesSamples)) {
        checkTaxonCount(head.path, rows - headerSearchRows);
    }
}

} // namespace

void CountReader::interpret(const TableFile& file, CountReading& reading) const {
    const QString& path = reading.given.path;
    const CountSource source =
        file.json ? CountSource(*file.json, path, hints) : CountSource(gridOfCounts(file.grids, *this), hints);
    reading.format = formatOf(source);
    if (!reading.format && source.headers.size() == 1 && source.headers.front().keys.size() > 1 &&
        source.headers.front().row + 1 == source.grid->rows()) {
        throw InputError({path,
                          {},
                          Tr::tr("The table has only one row."),
                          Tr::tr("Check that it was written or copied completely.")});
    }
    if (!reading.format) {
        throw unrecognisedCounts(path, source.grid != nullptr && looksLikeSampleSheet(*source.grid));
    }
    CountFile counts = reading.format->read(source);
    if (counts.samples.empty()) {
        throw InputError(
            {path, {}, Tr::tr("The table has no samples."), Tr::tr("Check that it was written or copied completely.")});
    }
    qint64 held = 0;
    for (const SampleCounts& sample : counts.samples) {
        checkCountsInFile(path, held += std::ssize(sample.counts));
    }
    names.complete(counts);
    checkTaxids(counts, confirmedTaxids, hints.progress);
    hints.progress.checkCancelled();
    rollUp(counts, path);
    reading.counts = std::move(counts);
}

CountReading CountReader::read(const CountPath& given) const {
    CountReading reading{given};
    try {
        refuseByHead(*this, reading);
        reading.unreadable = true;
        std::unique_lock turn(largeFile, std::defer_lock);
        const auto growing = [&](qint64 bytes) {
            if (bytes > quickToRead && !turn.owns_lock()) {
                turn.lock();
            }
        };
        const auto inspect = [&](const Grid& head, qint64 rows) { refuseTooManyTaxa({head, hints}, rows); };
        const TableFile file = readTableFile(given.path, {request.encoding, hints.progress, growing, inspect});
        reading.unreadable = false;
        reading.source = file.source;
        interpret(file, reading);
    } catch (const OpenQuestion& open) {
        reading.problem = open.problem();
        reading.question = open.question();
    } catch (const InputError& error) {
        reading.problem = error.problem();
    }
    return reading;
}

} // namespace decant::io
