#pragma once

#include "core/singlecell/cleansing.h"
#include "core/singlecell/published/result.h"
#include "core/singlecell/rrna/search.h"
#include "core/singlecell/settings.h"

#include <QStringList>

/// The words that stand for a plate's enumerations in tables and saved files. They are never translated or changed.
namespace decant::review {

/// Each gives the codes of one enumeration, in its order.
[[nodiscard]] const QStringList& codesOf(singlecell::Method);
[[nodiscard]] const QStringList& codesOf(singlecell::Verdict);
[[nodiscard]] const QStringList& codesOf(singlecell::Ground);
[[nodiscard]] const QStringList& codesOf(singlecell::CellChoice);
[[nodiscard]] const QStringList& codesOf(singlecell::Decision);
[[nodiscard]] const QStringList& codesOf(singlecell::Reason);
[[nodiscard]] const QStringList& codesOf(singlecell::rrna::Domain);

template <typename Enum>
[[nodiscard]] QString codeOf(Enum value) {
    return codesOf(value).at(static_cast<int>(value));
}

template <typename Enum>
[[nodiscard]] std::optional<Enum> fromCode(const QString& code) {
    const qsizetype index = codesOf(Enum()).indexOf(code);
    return index < 0 ? std::nullopt : std::optional(static_cast<Enum>(index));
}

} // namespace decant::review
