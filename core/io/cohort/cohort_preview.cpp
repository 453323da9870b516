#include "core/io/cohort/cohort_preview.h"

#include "core/io/cohort/cohort_files.h"
#include "core/io/sheet/row_choice.h"
#include "core/io/tr.h"

#include <algorithm>

namespace decant::io {
namespace {

void describeSheet(CohortPreview& preview, const SampleSheet& sheet, const CohortRequest& request) {
    constexpr qsizetype mostValues = 100;
    preview.sheet = sheet.grid().origin().sheet;
    preview.headers = sheet.namedHeaders();
    for (const Role role : valuesOf<Role>()) {
        if (const std::vector<int> columns = sheet.candidates(role, request); columns.size() == 1) {
            preview.columns[role] = sheet.headers()[columns.front()];
        }
    }
    for (int column = 0; column < sheet.headers().size(); ++column) {
        const QStringList values = valuesInColumn(sheet, column);
        if (values.size() > 1 && values.size() <= mostValues && 2 * values.size() <= std::ssize(sheet.rows())) {
            preview.groups.push_back({sheet.headers()[column], values});
        }
    }
    std::stable_sort(preview.groups.begin(), preview.groups.end(),
                     [](const ColumnValues& a, const ColumnValues& b) { return a.values.size() < b.values.size(); });
}

} // namespace

CohortPreview previewCohort(const CohortRequest& request, std::shared_ptr<const CohortFiles> files,
                            const numerics::Progress& progress) {
    CohortPreview preview;
    try {
        preview.files = files ? std::move(files) : readCohortFiles(request, progress);
        preview.formats = preview.files->counts.formats;
        for (const SampleSheet& sheet : preview.files->sheets) {
            preview.sheets << sheet.grid().origin().sheet;
        }
        if (!preview.sheets.isEmpty()) {
            describeSheet(preview, chooseSheet(preview.files->sheets, request), request);
        }
        preview.cohort = std::make_shared<const Cohort>(joinCohort(*preview.files, request, progress));
    } catch (const OpenQuestion& open) {
        preview.problem = open.problem();
        preview.question = open.question();
    } catch (const InputError& error) {
        preview.problem = error.problem();
    }
    return preview;
}

std::vector<Problem> adviceOnNames(const Cohort& cohort, const CohortPaths& paths) {
    const auto unnamed =
        std::count_if(cohort.taxa.begin(), cohort.taxa.end(), [](const Taxon& taxon) { return taxon.name.isEmpty(); });
    if (!paths.names.isEmpty() || 10 * unnamed <= std::ssize(cohort.taxa)) {
        return {};
    }
    return {{{},
             {},
             Tr::tr("Many taxa have only a taxid."),
             Tr::tr("To name them, choose a newer NCBI taxdump in the settings, or drop a table with the columns taxid "
                    "and name.")}};
}

bool isBeyondDoubt(const Cohort& cohort) {
    const auto certain = [](const Library& library) { return library.faults.empty() && library.countsName.isEmpty(); };
    const std::size_t noticesOfTheUnit = cohort.unitStated ? 0 : 1;
    return cohort.failures.empty() && cohort.notices.size() <= noticesOfTheUnit &&
           std::all_of(cohort.libraries.begin(), cohort.libraries.end(), certain);
}

} // namespace decant::io
