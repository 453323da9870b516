#include "core/io/input_file.h"

#include "core/io/input_error.h"
#include "core/io/tr.h"

namespace decant::io {

std::unique_ptr<QFile> openInput(const QString& path) {
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly)) {
        throw InputError({path,
                          {},
                          Tr::tr("The file cannot be read (%1).").arg(file->errorString()),
                          Tr::tr("Check its name, and that you may read it.")});
    }
    return file;
}

} // namespace decant::io
