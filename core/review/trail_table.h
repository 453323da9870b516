#pragma once

#include "core/io/output/table.h"
#include "core/review/review.h"

namespace decant::review {

/// Puts a decision's value, or what holds without one, into translated words. `kind` is the decision's.
using Wording = std::function<QString(const QString& kind, const QString& value)>;

enum class TrailDetail {
    Items,
    Actions, ///< Items that one action changed alike share a row, which names the first few.
};

/// The audit trail, one row for each change or signature, oldest first: when, who, sample, action, item, before, after
/// and reason. With `onlySample`, no other sample is named.
[[nodiscard]] io::Table trailTable(const Review& review, const Wording& wording, const QString& onlySample = {},
                                   TrailDetail detail = TrailDetail::Items);

/// Unsigned, signed, countersigned or amended.
[[nodiscard]] io::Term signOffTerm(const Signatures& signatures);

} // namespace decant::review
