#pragma once

#include <QStringList>

/// Users' names and text, shortened to stand in a message.
namespace decant::io {

/// All of the names if there are no more than `most`, else the first few "and N more".
[[nodiscard]] QString someOf(const QStringList& names, qsizetype most = 5, const QString& separator = ", ");

/// The start of a person's text, on one line.
[[nodiscard]] QString excerpt(const QString& text);

/// As someOf, for text straight from a file: an excerpt of each, in quotes.
[[nodiscard]] QString listed(const QStringList& names);

} // namespace decant::io
