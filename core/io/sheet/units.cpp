#include "core/io/sheet/units.h"

#include "core/io/tables/headers.h"

#include <QHash>
#include <QRegularExpression>

#include <cmath>

namespace decant::io {
namespace {

QHash<QString, Unit> unitsByKey() {
    const std::initializer_list<std::pair<QString, int>> prefixes{{"f", -15}, {"p", -12}, {"n", -9}, {"u", -6}};
    const std::initializer_list<std::pair<QString, int>> volumes{{"ul", -6}, {"ml", -3}, {"l", 0}};
    QHash<QString, Unit> units{{"m", {Quantity::Reads, 6}},
                               {"million", {Quantity::Reads, 6}},
                               {"millions", {Quantity::Reads, 6}},
                               {"k", {Quantity::Reads, 3}},
                               {"thousands", {Quantity::Reads, 3}}};
    for (const auto& [prefix, power] : prefixes) {
        units[prefix + "m"] = {Quantity::Molar, power + 12};
        units[prefix + "g"] = {Quantity::Mass, power + 9};
        for (const auto& [volume, litres] : volumes) {
            for (const QString per : {"", "per"}) {
                units[prefix + "mol" + per + volume] = {Quantity::Molar, power - litres + 12};
                units[prefix + "g" + per + volume] = {Quantity::MassPerVolume, power - litres + 3};
            }
        }
    }
    units["picomolar"] = units.value("pm");
    units["nanomolar"] = units.value("nm");
    return units;
}

} // namespace

double Unit::toBase(double value) const {
    return exponent == 0 ? value : QString::number(value * std::pow(10.0, exponent), 'g', 15).toDouble();
}

std::optional<Unit> parseUnit(const QString& text) {
    static const QHash<QString, Unit> units = unitsByKey();
    const auto found = units.constFind(headerKey(text).replace(QChar(0x3BC), 'u'));
    return found == units.constEnd() ? std::nullopt : std::optional(*found);
}

bool isConcentrationUnit(const std::optional<Unit>& unit) {
    return unit && (unit->quantity == Quantity::Molar || unit->quantity == Quantity::MassPerVolume);
}

HeaderParts splitHeader(const QString& header) {
    static const QRegularExpression wordBreak(R"([^\p{L}\p{N}]+|(?<=conc|concentration|molarity)(?=[pn]m$|ng))");
    static const QRegularExpression ratio(R"([(\[][^)\]]*/|\bcopies\b|\bmm\b)");
    constexpr qsizetype longestHeader = 200;
    const QString folded = foldedName(header.left(longestHeader));
    QStringList words = folded.split(wordBreak, Qt::SkipEmptyParts);
    for (qsizetype length = 3; length >= 1; --length) {
        for (qsizetype start = words.size() - length; start >= 0; --start) {
            if (const std::optional<Unit> unit = parseUnit(words.mid(start, length).join(QString()))) {
                words.remove(start, length);
                words.removeAll("in");
                return {words.join(QString()), unit};
            }
        }
    }
    return {words.join(QString()), std::nullopt, folded.contains(ratio)};
}

std::pair<QString, QString> splitValue(const QString& cell) {
    static const QRegularExpression unitStart(R"((?![eE][-+]?\d)\p{L})");
    const qsizetype start = cell.indexOf(unitStart);
    return start < 0 ? std::pair(cell, QString()) : std::pair(cell.left(start).trimmed(), cell.mid(start));
}

} // namespace decant::io
