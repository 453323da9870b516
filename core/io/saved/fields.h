#pragma once

#include "core/io/moment.h"
#include "core/io/saved/json_values.h"
#include "core/io/vocabulary.h"

#include <QJsonObject>
#include <QtEndian>

#include <QDateTime>
#include <array>
#include <type_traits>
#include <utility>

/// A struct is saved and loaded by one description, `describe(fields, object)`, which names each member to a
/// FieldWriter or a FieldReader. The two directions therefore cannot drift apart. A description is found
/// through its first argument, so it stands in this namespace, and not in an unnamed one.
namespace decant::io {

template <typename T>
constexpr bool isOptional = false;
template <typename T>
constexpr bool isOptional<std::optional<T>> = true;

template <typename T>
concept PlainJson = std::is_arithmetic_v<T> || std::is_same_v<T, QString>;

template <typename T>
concept JsonList = requires(T list) {
    list.begin();
};

class FieldWriter {
public:
    template <typename T>
    void operator()(const char* key, const T& value) {
        m_json.insert(QLatin1String(key), toJson(value));
    }

    /// Stores one member of many rows as one value: base64 of little-endian bytes for floats, else an array.
    template <typename Row, typename Member>
    void column(const char* key, const std::vector<Row>& rows, Member member) {
        std::vector<std::remove_cvref_t<std::invoke_result_t<Member, const Row&>>> values;
        values.reserve(rows.size());
        for (const Row& row : rows) {
            values.push_back(std::invoke(member, row));
        }
        (*this)(key, values);
    }

    template <typename T>
    void added(const char* key, const T& value) {
        (*this)(key, value);
    }

    template <typename Row, typename Member>
    void addedColumn(const char* key, const std::vector<Row>& rows, Member member) {
        column(key, rows, member);
    }

    [[nodiscard]] const QJsonObject& json() const { return m_json; }

private:
    template <typename T>
    static QJsonValue toJson(const T& value) {
        if constexpr (std::is_enum_v<T>) {
            return keyOf(value);
        } else if constexpr (std::is_same_v<T, std::string>) {
            return QString::fromStdString(value);
        } else if constexpr (std::is_same_v<T, std::int64_t>) {
            return qint64(value);
        } else if constexpr (std::is_same_v<T, QDateTime>) {
            return withOffset(value).toString(Qt::ISODateWithMs);
        } else if constexpr (PlainJson<T> || std::is_same_v<T, QJsonObject>) {
            return value;
        } else if constexpr (isOptional<T>) {
            return value ? toJson(*value) : QJsonValue();
        } else if constexpr (std::is_same_v<T, std::vector<float>>) {
            QByteArray bytes(qsizetype(value.size() * sizeof(float)), Qt::Uninitialized);
            if (!value.empty()) {
                qToLittleEndian<float>(value.data(), qsizetype(value.size()), bytes.data());
            }
            return QString::fromLatin1(bytes.toBase64());
        } else if constexpr (JsonList<T>) {
            return toJsonArray(value, [](const typename T::value_type& item) { return toJson(item); });
        } else {
            FieldWriter fields;
            describe(fields, value);
            return fields.json();
        }
    }

    QJsonObject m_json;
};

class FieldReader {
public:
    explicit FieldReader(QJsonObject json) : m_json(std::move(json)) {}

    template <typename T>
    void operator()(const char* key, T& value) {
        fromJson(m_json.value(QLatin1String(key)), value);
    }

    /// The first column of `rows` sets their number.
    template <typename Row, typename Member>
    void column(const char* key, std::vector<Row>& rows, Member member) {
        std::vector<std::remove_cvref_t<std::invoke_result_t<Member, Row&>>> values;
        (*this)(key, values);
        m_sound &= rows.empty() || rows.size() == values.size();
        rows.resize(values.size());
        for (std::size_t row = 0; row < rows.size(); ++row) {
            std::invoke(member, rows[row]) = values[row];
        }
    }

    /// A member that format 1 lacks. Where the file has none, `value` stays as it is.
    template <typename T>
    void added(const char* key, T& value) {
        if (m_json.contains(QLatin1String(key))) {
            (*this)(key, value);
        }
    }

    template <typename Row, typename Member>
    void addedColumn(const char* key, std::vector<Row>& rows, Member member) {
        if (m_json.contains(QLatin1String(key))) {
            column(key, rows, member);
        }
    }

    /// False after an unknown key, a value that is missing or of the wrong type, or a list of the wrong length.
    [[nodiscard]] bool isSound() const { return m_sound; }

private:
    template <typename T>
    static bool hasTypeOf(const QJsonValue& json) {
        if constexpr (isOptional<T>) {
            return true;
        } else if constexpr (std::is_same_v<T, bool>) {
            return json.isBool();
        } else if constexpr (std::is_integral_v<T>) {
            return json.isDouble() && json.toInteger(0) == json.toInteger(1) && std::in_range<T>(json.toInteger());
        } else if constexpr (std::is_floating_point_v<T>) {
            return json.isDouble() || json.isNull(); // JSON has only null for what is not finite.
        } else if constexpr (std::is_enum_v<T> || std::is_same_v<T, QString> || std::is_same_v<T, std::string> ||
                             std::is_same_v<T, QDateTime> || std::is_same_v<T, std::vector<float>>) {
            return json.isString();
        } else if constexpr (JsonList<T> && !std::is_same_v<T, QJsonObject>) {
            return json.isArray();
        } else {
            return json.isObject();
        }
    }

    template <typename T>
    void fromJson(const QJsonValue& json, T& value) {
        m_sound &= hasTypeOf<T>(json);
        if constexpr (std::is_enum_v<T>) {
            const std::optional<T> known = fromKey<T>(json.toString());
            m_sound &= known.has_value();
            value = known.value_or(T());
        } else if constexpr (std::is_same_v<T, std::string>) {
            value = json.toString().toStdString();
        } else if constexpr (std::is_same_v<T, QDateTime>) {
            value = QDateTime::fromString(json.toString(), Qt::ISODateWithMs);
            m_sound &= value.isValid() || json.toString().isEmpty();
        } else if constexpr (PlainJson<T>) {
            value = json.toVariant().value<T>();
        } else if constexpr (isOptional<T>) {
            if (!json.isNull() && !json.isUndefined()) {
                fromJson(json, value.emplace());
            }
        } else if constexpr (std::is_same_v<T, std::vector<float>>) {
            const QByteArray bytes = QByteArray::fromBase64(json.toString().toLatin1());
            value.resize(bytes.size() / sizeof(float));
            if (!value.empty()) {
                qFromLittleEndian<float>(bytes.constData(), qsizetype(value.size()), value.data());
            }
        } else if constexpr (std::is_same_v<T, QJsonObject>) {
            value = json.toObject();
        } else if constexpr (JsonList<T>) {
            listFromJson(json.toArray(), value);
        } else {
            FieldReader fields(json.toObject());
            describe(fields, value);
            m_sound &= fields.isSound();
        }
    }

    template <typename List>
    void listFromJson(const QJsonArray& array, List& list) {
        if constexpr (requires { list.resize(0); }) {
            list.resize(array.size());
        }
        m_sound &= qsizetype(list.size()) == array.size();
        for (qsizetype index = 0; m_sound && index < array.size(); ++index) {
            typename List::value_type item{};
            fromJson(array[index], item);
            list[index] = std::move(item);
        }
    }

    QJsonObject m_json;
    bool m_sound = true;
};

template <typename T>
[[nodiscard]] QJsonObject savedFields(const T& object) {
    FieldWriter fields;
    describe(fields, object);
    return fields.json();
}

/// Throws InputError, naming `path`, unless `json` is what savedFields makes of a `T`.
template <typename T>
[[nodiscard]] T loadedFields(const QJsonObject& json, const QString& path) {
    FieldReader fields(json);
    T object{};
    describe(fields, object);
    requireIntact(fields.isSound(), path);
    return object;
}

/// `T` is `Struct`, const for a writer.
template <typename T, typename Struct>
concept Is = std::is_same_v<std::remove_const_t<T>, Struct>;

} // namespace decant::io
