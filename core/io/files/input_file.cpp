#include "core/io/files/input_file.h"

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

InputError emptyFile(const QString& path) {
    return InputError(
        {path, {}, Tr::tr("The file is empty."), Tr::tr("Check that it was written or copied completely.")});
}

} // namespace decant::io
