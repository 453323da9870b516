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

QSet<QString> possibleSampleNames(const std::vector<SampleSheet>& sheets) {
    QSet<QString> names;
    for (const SampleSheet& sheet : sheets) {
        const bool likely = sheets.size() == 1 || looksLikeSampleSheet(sheet.grid());
        for (const int column : likely ? sheet.candidates(Role::Sample, {}) : std::vector<int>()) {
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
        TableFile file = readTableFile(request.samples);
        others.push_back(file.source);
        files->sheets = sampleSheetsOf(std::move(file), request.samples);
    }
    const Taxonomy taxonomy = request.names.isEmpty() ? Taxonomy() : Taxonomy(request.names, progress);
    others.insert(others.end(), taxonomy.sources().begin(), taxonomy.sources().end());

    const CountHints hints{possibleSampleNames(files->sheets), request.taxaIn, request.decimalMark};
    files->counts = readCountBatch(request, hints, taxonomy, progress);
    files->sources = files->counts.sources;
    files->sources.insert(files->sources.end(), others.begin(), others.end());
    return files;
}

Cohort readCohort(const CohortRequest& request, const numerics::Progress& progress) {
    return joinCohort(*readCohortFiles(request, progress), request);
}

} // namespace decant::io
