#include "core/io/quoting.h"

#include "core/io/tr.h"

namespace decant::io {

QString someOf(const QStringList& names, qsizetype most, const QString& separator) {
    if (names.size() <= most) {
        return names.join(separator);
    }
    const QStringList shown = names.first(most - 1);
    return Tr::tr("%1 and %2 more").arg(shown.join(separator), QString::number(names.size() - shown.size()));
}

QString excerpt(const QString& text) {
    constexpr qsizetype longest = 80;
    return text.size() <= longest ? text.simplified() : text.left(longest).simplified() + QChar(0x2026);
}

QString listed(const QStringList& names) {
    constexpr qsizetype most = 13;
    QStringList inQuotes = names;
    for (qsizetype index = 0; index < names.size() && index < most; ++index) {
        inQuotes[index] = '"' + excerpt(names[index]) + '"';
    }
    return someOf(inQuotes, most);
}

} // namespace decant::io
