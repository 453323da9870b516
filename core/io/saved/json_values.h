#pragma once

#include <QJsonArray>
#include <QJsonValue>

#include <optional>
#include <vector>

namespace decant::io {

/// An array of `convert(item)` for each item.
template <typename Items, typename Convert>
[[nodiscard]] QJsonArray toJsonArray(const Items& items, Convert convert) {
    QJsonArray array;
    for (const auto& item : items) {
        array.append(convert(item));
    }
    return array;
}

/// A vector of `convert(value)` for each value of an array.
template <typename Convert>
[[nodiscard]] auto fromJsonArray(const QJsonValue& array, Convert convert) {
    const QJsonArray values = array.toArray();
    std::vector<decltype(convert(QJsonValue()))> items;
    items.reserve(values.size());
    for (const QJsonValue value : values) {
        items.push_back(convert(value));
    }
    return items;
}

/// Null where the value is absent.
template <typename T>
[[nodiscard]] QJsonValue toJsonValue(const std::optional<T>& value) {
    return value ? QJsonValue(*value) : QJsonValue();
}

[[nodiscard]] inline std::optional<double> optionalDouble(const QJsonValue& value) {
    return value.isDouble() ? std::optional(value.toDouble()) : std::nullopt;
}

[[nodiscard]] inline std::optional<qint64> optionalInteger(const QJsonValue& value) {
    return value.isDouble() ? std::optional(value.toInteger()) : std::nullopt;
}

} // namespace decant::io
