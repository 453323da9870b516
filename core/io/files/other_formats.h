#pragma once

#include <QByteArray>
#include <QString>

namespace decant::io {

/// Throws InputError, which says what the file is and what to bring, if these bytes start a kind of file that people
/// bring in place of a table, such as an ods spreadsheet or a PDF. A zip is known best from all of its bytes.
void refuseOtherFormat(const QByteArray& bytes, const QString& path);

} // namespace decant::io
