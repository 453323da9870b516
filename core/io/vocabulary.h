#pragma once

#include <QJsonValue>
#include <QStringList>

#include <optional>
#include <vector>

/// An enumeration gets its keys and labels from one function in its own namespace, `Word wordOf(Enum)`: a switch with
/// no default, followed by `return {}`. A value with no case does not compile.
namespace decant::io {

/// How much attention a status asks for. The window gives each tone a shape and a colour.
enum class Tone { Plain, Good, Caution, Alert, Muted };

/// One value of an enumeration, as files and people know it.
struct Word {
    const char* key = nullptr;   ///< Saved files hold it, so it never changes.
    const char* label = nullptr; ///< Untranslated, in the context "Tr". Null for a value that people never see.
    Tone tone = Tone::Plain;
};

/// One value of a closed vocabulary, such as a verdict, in the user's language.
struct Term {
    QString key;   ///< For programs: never translated.
    QString label; ///< For people.
    Tone tone = Tone::Plain;
    bool namesSpecies = false;
};

template <typename Enum>
concept Worded = requires(Enum value) {
    wordOf(value);
};

[[nodiscard]] Term termOf(const Word& word);

template <Worded Enum>
[[nodiscard]] Term termOf(Enum value) {
    return termOf(wordOf(value));
}

template <Worded Enum>
[[nodiscard]] QLatin1String keyOf(Enum value) {
    return QLatin1String(wordOf(value).key);
}

/// Every value, in order. They must be numbered from 0, with no gaps.
template <Worded Enum>
[[nodiscard]] const std::vector<Enum>& valuesOf() {
    static const std::vector<Enum> all = [] {
        std::vector<Enum> values;
        while (wordOf(static_cast<Enum>(values.size())).key != nullptr) {
            values.push_back(static_cast<Enum>(values.size()));
        }
        return values;
    }();
    return all;
}

template <Worded Enum>
[[nodiscard]] QStringList keysOf() {
    QStringList keys;
    for (const Enum value : valuesOf<Enum>()) {
        keys << keyOf(value);
    }
    return keys;
}

template <Worded Enum>
[[nodiscard]] std::optional<Enum> fromKey(const QString& key) {
    for (const Enum value : valuesOf<Enum>()) {
        if (key == keyOf(value)) {
            return value;
        }
    }
    return std::nullopt;
}

/// Throws InputError, naming `path`, unless the parts of a saved file fit together.
void requireIntact(bool intact, const QString& path);

/// The value that a saved file holds. Throws InputError, naming `path`, if it is none.
template <Worded Enum>
[[nodiscard]] Enum savedValue(const QJsonValue& key, const QString& path) {
    const std::optional<Enum> value = fromKey<Enum>(key.toString());
    requireIntact(value.has_value(), path);
    return value.value_or(Enum());
}

} // namespace decant::io
