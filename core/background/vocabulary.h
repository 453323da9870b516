#pragma once

#include "core/background/decontam.h"
#include "core/background/run_result.h"
#include "core/background/validation.h"
#include "core/io/table.h"

#include <QJsonValue>

#include <span>

namespace decant::background {

/// One value of an enumeration, as files and people know it.
struct Word {
    const char* key;
    const char* label; ///< Untranslated, in the context "Tr".
    io::Tone tone = io::Tone::Plain;
};

/// The words of an enumeration, in the order of its values. The argument only chooses the enumeration.
[[nodiscard]] std::span<const Word> wordsOf(Covariate);
[[nodiscard]] std::span<const Word> wordsOf(TaxonStatus);
[[nodiscard]] std::span<const Word> wordsOf(Tier);
[[nodiscard]] std::span<const Word> wordsOf(Method);
[[nodiscard]] std::span<const Word> wordsOf(Basis);
[[nodiscard]] std::span<const Word> wordsOf(Call);
[[nodiscard]] std::span<const Word> wordsOf(Grounds);
[[nodiscard]] std::span<const Word> wordsOf(Flag);
[[nodiscard]] std::span<const Word> wordsOf(Section);
[[nodiscard]] std::span<const Word> wordsOf(SampleStatus);
[[nodiscard]] std::span<const Word> wordsOf(Concern);
[[nodiscard]] std::span<const Word> wordsOf(CheckedItem);
[[nodiscard]] std::span<const Word> wordsOf(CheckOutcome);
[[nodiscard]] std::span<const Word> wordsOf(DriftVerdict);
[[nodiscard]] std::span<const Word> wordsOf(DriftGrounds);
[[nodiscard]] std::span<const Word> wordsOf(DecontamMethod);
[[nodiscard]] std::span<const Word> wordsOf(Agreement);
[[nodiscard]] std::span<const Word> wordsOf(io::LibraryType);

[[nodiscard]] io::Term termOf(const Word& word);

template <typename Enum>
[[nodiscard]] io::Term termOf(Enum value) {
    return termOf(wordsOf(value)[static_cast<std::size_t>(value)]);
}

template <typename Enum>
[[nodiscard]] QLatin1String keyOf(Enum value) {
    return QLatin1String(wordsOf(value)[static_cast<std::size_t>(value)].key);
}

template <typename Enum>
[[nodiscard]] QStringList keysOf() {
    QStringList keys;
    for (const Word& word : wordsOf(Enum())) {
        keys << word.key;
    }
    return keys;
}

template <typename Enum>
[[nodiscard]] std::optional<Enum> fromKey(const QString& key) {
    const auto words = wordsOf(Enum());
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (key == QLatin1String(words[i].key)) {
            return static_cast<Enum>(i);
        }
    }
    return std::nullopt;
}

/// Throws io::InputError, naming `path`, unless the parts of a saved file fit together.
void requireIntact(bool intact, const QString& path);

/// The value that a saved file holds. Throws io::InputError, naming `path`, if it is none.
template <typename Enum>
[[nodiscard]] Enum savedValue(const QJsonValue& key, const QString& path) {
    const std::optional<Enum> value = fromKey<Enum>(key.toString());
    requireIntact(value.has_value(), path);
    return value.value_or(Enum());
}

} // namespace decant::background
