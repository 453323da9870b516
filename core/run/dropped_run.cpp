#include "core/run/dropped_run.h"

#include "core/background/model/model_file.h"
#include "core/io/files/file_kind.h"

#include <QFileInfo>

namespace decant::run {

DroppedRun sortDrop(const QStringList& paths, const QStringList& offeredModels) {
    using io::FileKind;
    DroppedRun drop;
    const auto load = [&drop](const QString& path) {
        drop.models.push_back(std::make_shared<const background::Model>(background::loadModel(path)));
        drop.modelPaths << path;
    };
    QStringList taxonTables;
    for (const QString& path : paths) {
        const FileKind kind = io::fileKind(path);
        if (kind == FileKind::Model) {
            load(path);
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
    drop.modelsDropped = !drop.models.empty();
    for (const QString& path : drop.models.empty() && !drop.inputs.isEmpty() ? offeredModels : QStringList()) {
        try {
            load(path);
        } catch (const io::InputError& error) {
            drop.problems.push_back(error.problem());
        }
    }
    return drop;
}

} // namespace decant::run
