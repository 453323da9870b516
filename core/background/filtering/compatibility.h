#pragma once

#include "core/background/filtering/filter_options.h"

namespace decant::background {

enum class CheckedItem { Lot, Protocol, Classifier, Database, Unit, Denominator, Rank };

enum class CheckOutcome {
    Matches,
    NotChecked, ///< The model or the run does not state it.
    Accepted,   ///< Another lot, which a person accepted.
    Differs,
};

/// One thing that a run must share with its model.
struct Check {
    CheckedItem item = CheckedItem::Lot;
    CheckOutcome outcome = CheckOutcome::NotChecked;
    QString model;   ///< Empty where it is not stated.
    QStringList run; ///< What the run states; where some of that differs, only that.
};

/// Whether two lots, or two protocols, are the same as people type them.
[[nodiscard]] bool sameText(const QString& a, const QString& b);

/// One check for each item that the model depends on, in the order of CheckedItem. The lot and the protocol are those
/// of `libraries`, or of all if it is empty.
[[nodiscard]] std::vector<Check> checkCompatibility(const Model& model, const io::Cohort& run,
                                                    const Workflow& stated = {},
                                                    const std::optional<LotAcceptance>& acceptance = {},
                                                    const std::vector<int>& libraries = {});

/// What differs and what to do about it; absent where nothing does.
[[nodiscard]] std::optional<io::Problem> objectionTo(const std::vector<Check>& checks);

/// The lots that a person could accept: none unless the lot is all that differs.
[[nodiscard]] QStringList acceptableLots(const std::vector<Check>& checks);

} // namespace decant::background
