#include "core/io/natural_order.h"

#include <algorithm>

namespace decant::io {

QString naturalKey(const QString& text) {
    constexpr qsizetype digits = 20;
    const auto isDigit = [](QChar c) { return c >= u'0' && c <= u'9'; };
    QString key;
    for (qsizetype start = 0, end = 0; start < text.size(); start = end) {
        const bool number = isDigit(text[start]);
        while (end < text.size() && isDigit(text[end]) == number) {
            ++end;
        }
        key.resize(key.size() + (number ? std::max<qsizetype>(0, digits - (end - start)) : 0), u'0');
        key += QStringView(text).mid(start, end - start);
    }
    return std::move(key).toCaseFolded() + QChar(QChar::Null) + text;
}

} // namespace decant::io
