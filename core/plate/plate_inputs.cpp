#include "core/plate/plate_inputs.h"

#include "core/io/sequences/fasta.h"
#include "core/io/tr.h"
#include "core/singlecell/taxonomy/label_source.h"

#include <QFileInfo>
#include <QSet>

#include <algorithm>
#include <tuple>

namespace decant::plate {

PlateInputs sortPlateInputs(const QStringList& paths) {
    PlateInputs inputs;
    for (const QString& path : io::findAssemblies(paths)) {
        const bool labels = QFileInfo(path).isDir()
                                ? !singlecell::taxonomy::labelFilesIn({path}).isEmpty()
                                : !io::looksLikeAssembly(path) && singlecell::taxonomy::looksLikeLabels(path);
        (labels ? inputs.labels : inputs.assemblies) << path;
    }
    if (!inputs.assemblies.isEmpty() &&
        std::none_of(inputs.assemblies.begin(), inputs.assemblies.end(), io::looksLikeAssembly)) {
        std::ignore = io::readAssembly(inputs.assemblies.first());
    }
    return inputs;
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
