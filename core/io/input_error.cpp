#include "core/io/input_error.h"

#include "core/io/tr.h"

#include <QDir>

namespace decant::io {

QString Problem::text() const {
    const QString path = QDir::toNativeSeparators(file);
    const QString where = file.isEmpty() || place.isEmpty() ? path + place : Tr::tr("%1, %2").arg(path, place);
    const QString message = remedy.isEmpty() ? what : what + ' ' + remedy;
    return where.isEmpty() ? message : Tr::tr("%1: %2").arg(where, message);
}

InputError::InputError(Problem problem) : m_problem(std::move(problem)), m_text(m_problem.text().toStdString()) {}

} // namespace decant::io
