#include "core/io/sheet/dates.h"

#include "core/io/tables/headers.h"

#include <QLocale>
#include <QRegularExpression>

namespace decant::io {
namespace {

/// Takes a time of day, and whatever follows it, off the text.
QTime takeTime(QString& text) {
    static const QRegularExpression clock(R"([t\s]+(\d{1,2}):(\d\d)(?::(\d\d))?\s*([ap]\.?m)?.*$)");
    const QRegularExpressionMatch match = clock.match(text);
    if (!match.hasMatch()) {
        return {};
    }
    text.truncate(match.capturedStart());
    const int written = match.captured(1).toInt();
    const int hour = match.captured(4).isEmpty() ? written : written % 12 + (match.captured(4)[0] == 'p' ? 12 : 0);
    return {hour, match.captured(2).toInt(), match.captured(3).toInt()};
}

/// From 1, for an English name or its first three letters or more; else 0.
int monthNamed(const QString& word) {
    for (int month = 1; month <= 12 && word.size() >= 3; ++month) {
        if (QLocale::c().monthName(month).startsWith(word, Qt::CaseInsensitive)) {
            return month;
        }
    }
    return 0;
}

QDate calendarDate(const QString& year, int month, const QString& day, QDate today) {
    if (year.size() == 4) {
        return year.toInt() < 1850 || year.toInt() > 2200 ? QDate() : QDate(year.toInt(), month, day.toInt());
    }
    if (year.size() != 2) {
        return {};
    }
    const QDate recent(today.year() / 100 * 100 + year.toInt(), month, day.toInt());
    return recent > today ? recent.addYears(-100) : recent;
}

} // namespace

QDate WrittenDate::value(DateOrder order) const {
    if (!ambiguous()) {
        return dayFirst.isValid() ? dayFirst : monthFirst;
    }
    if (order == DateOrder::DayFirst) {
        return dayFirst;
    }
    return order == DateOrder::MonthFirst ? monthFirst : QDate();
}

WrittenDate parseDate(const QString& text, QDate today) {
    static const QRegularExpression ordinal(R"((?<=\d)(st|nd|rd|th)\b|\bof\b|\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*)");
    static const QRegularExpression between(R"([\s,./年月日-]+|(?<=\d)(?=[a-z])|(?<=[a-z])(?=\d))");
    QString plain = foldedName(text.left(64));
    const QTime time = takeTime(plain);
    QStringList parts = plain.remove(ordinal).split(between, Qt::SkipEmptyParts);
    if (parts.size() == 1 && parts[0].size() == 8) {
        const QString digits = parts[0];
        parts = calendarDate(digits.first(4), digits.mid(4, 2).toInt(), digits.last(2), today).isValid()
                    ? QStringList{digits.first(4), digits.mid(4, 2), digits.last(2)}
                    : QStringList{digits.first(2), digits.mid(2, 2), digits.last(4)};
    }
    if (parts.size() != 3) {
        return {};
    }
    const auto certain = [&](QDate date) { return WrittenDate{date, date, time}; };
    if (monthNamed(parts[0]) > 0) {
        return certain(calendarDate(parts[2], monthNamed(parts[0]), parts[1], today));
    }
    const int named = monthNamed(parts[1]);
    if (parts[0].size() == 4) {
        return certain(calendarDate(parts[0], named > 0 ? named : parts[1].toInt(), parts[2], today));
    }
    if (named > 0) {
        return certain(calendarDate(parts[2], named, parts[0], today));
    }
    return {calendarDate(parts[2], parts[1].toInt(), parts[0], today),
            calendarDate(parts[2], parts[0].toInt(), parts[1], today), time};
}

DateOrder dateOrderShownBy(const QString& header, const QStringList& cells) {
    bool dayFirst = headerKey(header).contains("ddmmyy");
    bool monthFirst = headerKey(header).contains("mmddyy");
    for (const QString& cell : cells) {
        const WrittenDate date = parseDate(cell);
        dayFirst = dayFirst || (date.dayFirst.isValid() && !date.monthFirst.isValid());
        monthFirst = monthFirst || (date.monthFirst.isValid() && !date.dayFirst.isValid());
    }
    if (dayFirst == monthFirst) {
        return DateOrder::Unknown;
    }
    return dayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst;
}

} // namespace decant::io
