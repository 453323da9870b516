#include "app/cli/outputs.h"

#include "core/io/files/file_kind.h"
#include "core/io/files/output_file.h"
#include "core/review/analysis_file.h"

#include <QDir>
#include <QFileInfo>

namespace decant::cli {

void protectFiles(const QStringList& outputs, const QStringList& inputs) {
    io::protectInputs(outputs, inputs);
    for (const QString& output : outputs) {
        if (QFileInfo(output).isFile() && io::fileKind(output) == io::FileKind::Analysis) {
            review::protectDecisions(output);
        }
    }
}

bool mayBeOneFile(const QString& first, const QString& second) {
    const auto place = [](const QString& path) {
        const QFileInfo file(path);
        const QDir folder = file.absoluteDir();
        return ((folder.exists() ? folder.canonicalPath() : folder.path()) + '/' + file.fileName()).toCaseFolded();
    };
    return !first.isEmpty() && !second.isEmpty() && place(first) == place(second);
}

} // namespace decant::cli
