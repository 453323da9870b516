#pragma once

#include <QStringList>

namespace decant::io {

/// Does what a Unix shell does and Windows' shells leave to the program: an argument with * or ? in any part of its
/// path becomes the paths that match, in order of name and whatever their case. One that matches nothing stays.
[[nodiscard]] QStringList expandWildcards(const QStringList& arguments);

} // namespace decant::io
