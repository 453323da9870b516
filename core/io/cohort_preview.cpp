#include "core/io/cohort_preview.h"

#include "core/io/cohort_files.h"
#include "core/io/file_kind.h"
#include "core/io/sheet/roles.h"
#include "core/io/sheet/row_choice.h"

#include <QDir>

#include <algorithm>

namespace decant::io {
namespace {

void addSortedInput(SortedInputs& inputs, const QString& path, FileKind kind) {
    if (kind == FileKind::SampleSheet || kind == FileKind::CountsAndSampleSheet) {
        inputs.sampleSheets << path;
    }
    if (kind != FileKind::SampleSheet) {
        (kind == FileKind::Names ? inputs.names : inputs.counts) << path;
    }
}

void addSortedFolder(SortedInputs& inputs, const QString& folder) {
    constexpr qsizetype mostInspected = 2000;
    SortedInputs inside;
    const QFileInfoList tables =
        QDir(folder).entryInfoList({"*.xlsx", "*.csv", "*.tsv", "*.txt"}, QDir::Files, QDir::Name);
    for (const QFileInfo& table : tables.mid(0, mostInspected)) {
        addSortedInput(inside, table.filePath(), fileKind(table.filePath()));
    }
    inputs.counts << folder;
    inputs.sampleSheets << inside.sampleSheets;
    inputs.names << inside.names.filter("name", Qt::CaseInsensitive);
}

void describeSheet(CohortPreview& preview, const SampleSheet& sheet, const CohortRequest& request) {
    constexpr qsizetype mostValues = 100;
    preview.sheet = sheet.grid().origin().sheet;
    preview.headers = sheet.namedHeaders();
    for (const Role role : allRoles) {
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

SortedInputs sortInputs(const QStringList& paths) {
    SortedInputs inputs;
    for (const QString& path : paths) {
        if (QFileInfo(path).isDir() && !isTaxdump(path)) {
            addSortedFolder(inputs, path);
        } else {
            addSortedInput(inputs, path, fileKind(path));
        }
    }
    return inputs;
}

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
        preview.cohort = std::make_shared<const Cohort>(joinCohort(*preview.files, request));
    } catch (const OpenQuestion& open) {
        preview.problem = open.problem();
        preview.question = open.question();
    } catch (const InputError& error) {
        preview.problem = error.problem();
    }
    return preview;
}

bool isBeyondDoubt(const Cohort& cohort) {
    const auto certain = [](const Library& library) { return library.faults.empty() && library.countsName.isEmpty(); };
    const std::size_t noticesOfTheUnit = cohort.unitStated ? 0 : 1;
    return cohort.failures.empty() && cohort.notices.size() <= noticesOfTheUnit &&
           std::all_of(cohort.libraries.begin(), cohort.libraries.end(), certain);
}

} // namespace decant::io
