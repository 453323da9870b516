#include "core/plate/plate_inputs.h"

#include "core/io/sequences/fasta.h"
#include "core/io/tr.h"
#include "core/singlecell/taxonomy/label_source.h"

#include <QDir>
#include <QFileInfo>
#include <QSet>

#include <algorithm>
#include <tuple>

namespace decant::plate {

static void addPlateTable(PlateInputs& inputs, const QString& path) {
    if (looksLikeQualityTable(path)) {
        inputs.qualityTables.push_back(readQualityTable(path));
    } else if (!singlecell::wells::looksLikeWellSheet(path)) {
        (singlecell::taxonomy::looksLikeLabels(path) ? inputs.labels : inputs.assemblies) << path;
    } else if (inputs.sheet) {
        throw io::InputError({path,
                              {},
                              Tr::tr("A plate takes one sheet of wells, and %1 is one too.")
                                  .arg(QFileInfo(inputs.sheet->path).fileName()),
                              Tr::tr("Drop the assemblies with one of them.")});
    } else {
        inputs.sheet = singlecell::wells::readWellSheet(path);
    }
}

/// The one table of wells that lies in the dropped folders, if there is just one.
static std::optional<singlecell::wells::WellSheet> sheetInFolders(const QStringList& paths) {
    QStringList sheets;
    for (const QString& folder : paths) {
        for (const QFileInfo& table : QDir(folder).entryInfoList({"*.xlsx", "*.csv", "*.tsv"}, QDir::Files)) {
            if (singlecell::wells::looksLikeWellSheet(table.filePath())) {
                sheets << table.filePath();
            }
        }
    }
    if (sheets.size() != 1) {
        return std::nullopt;
    }
    singlecell::wells::WellSheet sheet = singlecell::wells::readWellSheet(sheets.first());
    const bool hasWells =
        std::ranges::any_of(sheet.rows, [](const auto& row) { return row.well.position.has_value(); });
    return hasWells ? std::optional(std::move(sheet)) : std::nullopt;
}

PlateInputs sortPlateInputs(const QStringList& paths) {
    PlateInputs inputs;
    for (const QString& path : io::findAssemblies(paths)) {
        if (QFileInfo(path).isDir()) {
            (singlecell::taxonomy::labelFilesIn({path}).isEmpty() ? inputs.assemblies : inputs.labels) << path;
        } else if (io::looksLikeAssembly(path)) {
            inputs.assemblies << path;
        } else {
            addPlateTable(inputs, path);
        }
    }
    if (!inputs.assemblies.isEmpty() &&
        std::none_of(inputs.assemblies.begin(), inputs.assemblies.end(), io::looksLikeAssembly)) {
        std::ignore = io::readAssembly(inputs.assemblies.first());
    }
    if (!inputs.sheet && !inputs.assemblies.isEmpty()) {
        inputs.sheet = sheetInFolders(paths);
    }
    return inputs;
}

singlecell::Settings withControls(const Plate& plate, const QStringList& controls, bool areControls) {
    const QStringList names = namesOf(plate);
    const auto layout = singlecell::wells::layOut(names, plate.settings.sheet);
    singlecell::Settings settings = plate.settings;
    settings.sheet = {};
    for (int sample = 0; sample < names.size(); ++sample) {
        singlecell::wells::PlateWell well = layout[sample].value_or(singlecell::wells::PlateWell());
        well.isControl = controls.contains(names[sample]) ? areControls : well.isControl;
        settings.sheet.rows.push_back({names[sample], well, !well.isControl});
    }
    return settings;
}

PlateAddition planAddition(const Plate& plate, const review::Review& review, const QStringList& assemblies) {
    QHash<QString, QString> nameOfPath;
    QSet<QString> names;
    for (const singlecell::Sample& sample : plate.samples) {
        nameOfPath.insert(sample.screening->source.path, sample.name);
        names << sample.name;
    }

    PlateAddition addition;
    for (const io::AssemblyFile& file : io::nameAssemblies(nameOfPath.keys() + assemblies)) {
        if (!assemblies.contains(file.path)) {
            continue;
        }
        const QString name = nameOfPath.value(file.path, names.contains(file.sample) ? file.path : file.sample);
        if (review.signatures(name).locked()) {
            addition.refusals.push_back({file.path,
                                         {},
                                         Tr::tr("Sample %1 is signed, so it was not screened again.").arg(name),
                                         Tr::tr("To amend it, screen the plate again from Options.")});
        } else {
            addition.files.push_back({name, file.path});
        }
    }
    return addition;
}

} // namespace decant::plate
