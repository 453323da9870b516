#include "core/run/dropped_run.h"

#include "core/background/model/model_file.h"
#include "core/io/files/file_kind.h"
#include "core/io/tr.h"

#include <QFileInfo>

namespace decant::run {

DroppedRun sortDrop(const QStringList& paths, const QString& offeredModel) {
    using io::FileKind;
    DroppedRun drop;
    QStringList taxonTables;
    for (const QString& path : paths) {
        const FileKind kind = io::fileKind(path);
        if (kind == FileKind::Model && drop.model) {
            throw io::InputError({path,
                                  {},
                                  Tr::tr("A run is filtered with one model, and this is a second."),
                                  Tr::tr("Drop only the model of this run’s reagent lot.")});
        }
        if (kind == FileKind::Model) {
            drop.model = std::make_shared<const background::Model>(background::loadModel(path));
            drop.modelPath = path;
        } else if (kind == FileKind::Dossier) {
            drop.dossier = path;
        } else if (kind == FileKind::Diagnoses) {
            drop.diagnoses = path;
        } else {
            (kind == FileKind::Names ? taxonTables : drop.inputs) << path;
            drop.hasCounts = drop.hasCounts || kind == FileKind::Counts || kind == FileKind::CountsAndSampleSheet;
        }
    }
    const bool validating = !drop.diagnoses.isEmpty() && !drop.hasCounts;
    for (const QString& path : taxonTables) {
        if (validating || QFileInfo(path).fileName().contains("reportable", Qt::CaseInsensitive)) {
            drop.reportable = path;
        } else {
            drop.inputs << path;
        }
    }
    if (!drop.model && !offeredModel.isEmpty() && !drop.inputs.isEmpty()) {
        try {
            drop.model = std::make_shared<const background::Model>(background::loadModel(offeredModel));
            drop.modelPath = offeredModel;
        } catch (const io::InputError& error) {
            drop.problems.push_back(error.problem());
        }
    }
    return drop;
}

} // namespace decant::run
