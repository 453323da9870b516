#include "core/io/input_limits.h"

#include "core/io/tr.h"

#include <QLocale>

namespace decant::io {

InputError pastLimit(const QString& path, const QString& what, qint64 limit) {
    return InputError(
        {path, {}, what.arg(QLocale().toString(limit)), Tr::tr("Check that it is the right file, or split it.")});
}

} // namespace decant::io
