#include "core/io/cohort/cohort_reader.h"

#include "core/io/cohort/cohort_files.h"
#include "core/io/files/input_limits.h"
#include "core/io/tables/table_file.h"
#include "core/io/tr.h"

namespace decant::io {
namespace {

std::vector<SampleSheet> sampleSheetsOf(TableFile file, const QString& path) {
    if (file.json) {
        throw InputError(
            {path, {}, Tr::tr("This is JSON, not a sample sheet."), Tr::tr("Bring the sheet as xlsx, CSV or TSV.")});
    }
    std::vector<SampleSheet> sheets;
    for (Grid& grid : file.grids) {
        // A workbook may hold the counts too.
        const bool last = sheets.empty() && &grid == &file.grids.back();
        if (grid.cellCount() <= limits::smallTableCells / 2 || last) {
            sheets.emplace_back(std::move(grid));
        }
    }
    return sheets;
}

QSet<QString> possibleSampleNames(const std::vector<SampleSheet>& sheets, const CohortRequest& request) {
    QSet<QString> names;
    for (const SampleSheet& sheet : sheets) {
        const auto named = static_cast<int>(indexOfName(sheet.headers(), request.columns.value(Role::Sample)));
        if (named < 0 && sheets.size() > 1 && !looksLikeSampleSheet(sheet.grid())) {
            continue;
        }
        for (const int column : named < 0 ? sheet.candidates(Role::Sample, {}) : std::vector{named}) {
            for (const int row : sheet.rows()) {
                names.insert(foldedName(sheet.grid().text(row, column)));
            }
        }
    }
    names.remove({});
    return names;
}

} // namespace

std::shared_ptr<const CohortFiles> readCohortFiles(const CohortRequest& request, const numerics::Progress& progress) {
    auto files = std::make_shared<CohortFiles>();
    std::vector<SourceFile> others;
    if (!request.samples.isEmpty()) {
        TableFile file = readTableFile(request.samples, {request.encoding, progress});
        others.push_back(file.source);
        files->sheets = sampleSheetsOf(std::move(file), request.samples);
    }
    const GivenNames names =
        request.names.isEmpty() ? GivenNames() : GivenNames(request.names, request.encoding, progress);
    for (const std::vector<SourceFile>* sources : {&names.sources(), &requiredTaxonomy().sources()}) {
        others.insert(others.end(), sources->begin(), sources->end());
    }

    const CountHints hints{possibleSampleNames(files->sheets, request), request.taxaIn, request.decimalMark, progress};
    files->counts = readCountBatch(request, hints, names);
    files->sources = files->counts.sources;
    files->sources.insert(files->sources.end(), others.begin(), others.end());
    return files;
}

Cohort readCohort(const CohortRequest& request, const numerics::Progress& progress) {
    return joinCohort(*readCohortFiles(request, progress), request, progress);
}

} // namespace decant::io
