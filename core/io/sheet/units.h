#pragma once

#include <QString>

#include <optional>

namespace decant::io {

enum class Quantity { Molar, MassPerVolume, Mass, Reads };

struct Unit {
    Quantity quantity;
    int exponent = 0; ///< The power of ten that gives pM, ng/µL, ng or reads.

    /// Exact to 15 digits, so that 0.00452 nM is the very number that 4.52 pM is.
    [[nodiscard]] double toBase(double value) const;

    bool operator==(const Unit&) const = default;
};

/// Knows the usual spellings, such as "ng/µL", "ng_ul" and "pmol/L".
[[nodiscard]] std::optional<Unit> parseUnit(const QString& text);

[[nodiscard]] bool isConcentrationUnit(const std::optional<Unit>& unit);

struct HeaderParts {
    QString key; ///< Of the header without its unit.
    std::optional<Unit> unit;
    bool unknownUnit = false; ///< It names a ratio, such as "copies/µL", that is no known unit.
};

[[nodiscard]] HeaderParts splitHeader(const QString& header);

/// A cell such as "12.5 pM", as the text before its unit and the unit's.
[[nodiscard]] std::pair<QString, QString> splitValue(const QString& cell);

} // namespace decant::io
